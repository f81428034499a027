-- Every row belongs to a workspace. The built-in banks belong to the one whose id is empty, which all can read.
--
-- Questions, revisions and teams are deleted only with their workspace. The large tables declare no foreign key to
-- them: it would lock the same few rows for every answer of a burst, and scan the table for each row deleted.

create table workspaces (
    id             text primary key,
    uninstalled_at timestamptz
);
insert into workspaces values ('');

create table exams (
    workspace_id text not null references workspaces on update cascade on delete cascade,
    id           text not null,
    -- Null in a workspace's row for a built-in exam.
    blueprint    jsonb,
    -- Of the files that a built-in bank was last brought in line with.
    fingerprint  text,
    owners       text[] not null default '{}',
    primary key (workspace_id, id)
);

create table imports (
    id           uuid primary key,
    workspace_id text not null references workspaces on update cascade on delete cascade,
    -- Null from the command line.
    user_id      text,
    exam_id      text not null,
    made_at      timestamptz not null
);

create table questions (
    id           bigint generated always as identity primary key,
    workspace_id text not null references workspaces on update cascade on delete cascade,
    exam_id      text not null,
    code         text not null,
    -- The member who wrote it in the form.
    writer       text,
    import_id    uuid references imports,
    unique (workspace_id, exam_id, code)
);
create index on questions (import_id) where import_id is not null;

-- Never updated.
create table revisions (
    id           bigint generated always as identity primary key,
    workspace_id text not null references workspaces on update cascade on delete cascade,
    question_id  bigint not null references questions,
    content      jsonb not null
);
create index on revisions (question_id);

-- A question's present version. Here and in answer_keys, a workspace's row hides the built-in one from it.
create table listings (
    workspace_id text not null references workspaces on update cascade on delete cascade,
    question_id  bigint not null references questions,
    revision_id  bigint not null,
    state        text not null,
    domain       text,
    objective    text,
    difficulty   text,
    primary key (question_id, workspace_id)
);

-- What is right today for a revision, and the revision whose reasons go with that. Scores are read through here.
create table answer_keys (
    workspace_id text not null references workspaces on update cascade on delete cascade,
    revision_id  bigint not null references revisions,
    source_id    bigint not null,
    -- A set, like answers.picked: the order means nothing.
    option_ids   text[] not null,
    rekeyed      boolean not null default false,
    -- The question was rewritten in a way that leaves this key in doubt.
    retracted    boolean not null default false,
    primary key (revision_id, workspace_id)
);

create function listings_in(workspace text) returns setof listings language sql stable as $$
    select * from listings l
    where l.workspace_id in (workspace, '') and (l.workspace_id = workspace or not exists (
        select from listings own where own.question_id = l.question_id and own.workspace_id = workspace))
$$;

create function keys_in(workspace text) returns setof answer_keys language sql stable as $$
    select * from answer_keys k
    where k.workspace_id in (workspace, '') and (k.workspace_id = workspace or not exists (
        select from answer_keys own where own.revision_id = k.revision_id and own.workspace_id = workspace))
$$;

-- A private bank hides a built-in one that a later release gives the same id.
create function exams_in(workspace text)
returns table (id text, blueprint jsonb, private boolean, owners text[]) language sql stable as $$
    select id, coalesce(own.blueprint, built_in.blueprint), own.blueprint is not null, coalesce(own.owners, '{}')
    from (select * from exams where workspace_id = workspace) own
    full join (select * from exams where workspace_id = '') built_in using (id)
$$;

create function questions_in(workspace text, exam text)
returns table (
    id bigint, code text, own boolean, writer text, revision_id bigint, state text,
    domain text, objective text, difficulty text)
language sql stable as $$
    select q.id, q.code, q.workspace_id <> '', q.writer, l.revision_id, l.state, l.domain, l.objective, l.difficulty
    from questions q join listings_in(workspace) l on l.question_id = q.id
    where q.exam_id = exam and q.workspace_id in (workspace, '') and (q.workspace_id = workspace or not exists (
        select from exams where workspace_id = workspace and id = exam and blueprint is not null))
$$;

-- An import that waits to be confirmed.
create table previews (
    id           uuid primary key,
    workspace_id text not null references workspaces on update cascade on delete cascade,
    user_id      text not null,
    request      jsonb not null,
    file         bytea not null,
    findings     jsonb,
    expires_at   timestamptz not null,
    unique (workspace_id, user_id)
);

-- A question from the form that waits to be confirmed.
create table drafts (
    id           uuid primary key,
    workspace_id text not null references workspaces on update cascade on delete cascade,
    user_id      text not null,
    content      jsonb not null,
    expires_at   timestamptz not null
);

create table teams (
    id           bigint generated always as identity primary key,
    workspace_id text not null references workspaces on update cascade on delete cascade,
    name         text not null,
    folded_name  text not null,
    unique (workspace_id, folded_name)
);

-- Only those who changed something have a row.
create table members (
    workspace_id  text not null references workspaces on update cascade on delete cascade,
    user_id       text not null,
    team_id       bigint references teams,
    hidden        boolean not null default false,
    confirm_first boolean not null default false,
    primary key (workspace_id, user_id)
);

create table groups (
    id           bigint generated always as identity primary key,
    workspace_id text not null references workspaces on update cascade on delete cascade,
    channel_id   text not null,
    exam_id      text not null,
    post_time    time not null,
    days         text[] not null,
    zone         text not null,
    per_day      integer not null check (per_day > 0),
    exam_date    date,
    -- Null once they have asked to be forgotten.
    founder      text,
    organisers   text[] not null default '{}',
    state        text not null default 'RUNNING',
    resumes_on   date,
    focus_topic  text,
    focus_until  date,
    season       integer not null default 1,
    served_on    date,
    next_post_at timestamptz,
    problem      text,
    -- The organisers have been told that the questions are running out.
    warned_low   boolean not null default false,
    unique (workspace_id, channel_id)
);

create table posts (
    id           uuid primary key,
    workspace_id text not null references workspaces on update cascade on delete cascade,
    group_id     bigint not null references groups,
    local_date   date not null,
    scheduled    boolean not null,
    ordinal      integer not null,
    out_of       integer not null,
    question_id  bigint not null,
    revision_id  bigint not null,
    option_order text[] not null,
    round        integer not null,
    season       integer not null,
    made_at      timestamptz not null,
    closes_at    timestamptz not null,
    message_ts   text,
    -- It never reached the channel, so it uses up no question and breaks no streak.
    dropped      boolean not null default false,
    -- It could not be answered for all of its time, so missing it breaks no streak.
    excused      boolean not null default false,
    -- It counts for nobody, and its key is no longer shown.
    voided       boolean not null default false,
    unique (group_id, local_date, scheduled, ordinal)
);
create index on posts (workspace_id, closes_at);
create index on posts (workspace_id, local_date);
create index on posts (workspace_id, question_id);
create index on posts (workspace_id) where voided;

create table practices (
    id           uuid primary key,
    workspace_id text not null references workspaces on update cascade on delete cascade,
    user_id      text not null,
    exam_id      text not null,
    topic        text,
    difficulty   text,
    question_id  bigint not null,
    revision_id  bigint not null,
    option_order text[] not null,
    served_at    timestamptz not null
);

create table answers (
    id           bigint generated always as identity primary key,
    workspace_id text not null references workspaces on update cascade on delete cascade,
    user_id      text not null,
    post_id      uuid references posts,
    practice_id  uuid unique references practices,
    question_id  bigint not null,
    revision_id  bigint not null,
    picked       text[] not null,
    ranked       boolean not null,
    team_id      bigint,
    answered_at  timestamptz not null,
    unique (post_id, user_id),
    check (num_nonnulls(post_id, practice_id) = 1),
    check (post_id is not null or not ranked)
);
-- Streaks are read from this index alone.
create index on answers (workspace_id, user_id, id) include (post_id, ranked);
create index on answers (workspace_id, question_id);

create table reports (
    id           bigint generated always as identity primary key,
    workspace_id text not null references workspaces on update cascade on delete cascade,
    question_id  bigint not null,
    revision_id  bigint not null,
    post_id      uuid references posts,
    -- The letters that the note speaks of.
    option_order text[] not null default '{}',
    -- Null when the bot raised it.
    user_id      text,
    reason       text not null,
    note         text,
    -- OPEN; SEEN by the post's organisers but still open to the bank's owners; CLOSED.
    state        text not null default 'OPEN',
    made_at      timestamptz not null
);
create unique index on reports (workspace_id, revision_id, user_id) where user_id is not null;
create unique index on reports (workspace_id, revision_id, reason) where user_id is null;
create index on reports (post_id) where post_id is not null;
create index on reports (workspace_id, question_id) where state <> 'CLOSED';

create table deliveries (
    id           uuid primary key,
    workspace_id text not null references workspaces on update cascade on delete cascade,
    group_id     bigint references groups,
    -- The member whom a direct message is for.
    user_id      text,
    kind         text not null,
    subject      jsonb not null,
    -- Set for what must be sent only once, however often it is asked for.
    once         text,
    state        text not null default 'PENDING',
    attempts     integer not null default 0,
    attempted_at timestamptz,
    message_ts   text,
    expires_at   timestamptz not null,
    unique (workspace_id, once)
);
create index on deliveries (group_id, state);

-- db-scheduler's table.
create table scheduled_tasks (
    task_name            text not null,
    task_instance        text not null,
    task_data            bytea,
    execution_time       timestamptz not null,
    picked               boolean not null,
    picked_by            text,
    last_success         timestamptz,
    last_failure         timestamptz,
    consecutive_failures integer,
    last_heartbeat       timestamptz,
    version              bigint not null,
    priority             smallint,
    primary key (task_name, task_instance)
);
create index on scheduled_tasks (execution_time);
create index on scheduled_tasks (last_heartbeat);
