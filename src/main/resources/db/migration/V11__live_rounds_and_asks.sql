alter table groups
    -- Any member may start a live round, not only the organisers.
    add column live_open_to_all boolean not null default false,
    add column asks_off boolean not null default false;

create table live_rounds (
    id           uuid primary key,
    workspace_id text not null references workspaces on update cascade on delete cascade,
    group_id     bigint not null references groups,
    choice       jsonb not null,
    -- Null in a weekly round until an organiser steps in, and once the round has ended.
    host         text,
    -- Set for a weekly round.
    starts_at    timestamptz,
    lobby_ts     text,
    -- The present question, from 1. The lobby is 0.
    place        integer not null default 0,
    phase        text not null default 'LOBBY',
    -- The phase's message is in Slack. Its time runs from then.
    shown        boolean not null default false,
    due_at       timestamptz,
    twin_offered boolean not null default false,
    -- Why it has ended, or will after the present reveal.
    ending       text,
    last_tap_at  timestamptz not null,
    -- What the lobby or the counter says, and since when.
    counted      integer not null default 0,
    counted_of   integer not null default 0,
    counted_at   timestamptz not null,
    -- When the bot last looked at the round, and when it will next. A look that comes late shows an outage.
    checked_at   timestamptz not null,
    check_at     timestamptz not null
);
create unique index on live_rounds (group_id) where phase <> 'ENDED';
create index on live_rounds (workspace_id) where phase <> 'ENDED';

create table live_questions (
    id           uuid primary key,
    workspace_id text not null references workspaces on update cascade on delete cascade,
    round_id     uuid not null references live_rounds,
    group_id     bigint not null,
    place        integer not null,
    -- As players count: a twin shares the number of the question that it follows, and scores nothing.
    number       integer not null,
    twin         boolean not null,
    question_id  bigint not null,
    revision_id  bigint not null,
    option_order text[] not null,
    local_date   date not null,
    made_at      timestamptz not null,
    discussed    boolean not null default false,
    revealed     boolean not null default false,
    voided       boolean not null default false,
    unique (round_id, place)
);
create index on live_questions (group_id, made_at);
create index on live_questions (workspace_id, question_id);
create index on live_questions (workspace_id) where voided;

-- Who tapped Join, opened a pad or tapped too late, and at which place. An answer needs no row here.
create table live_joins (
    workspace_id text not null references workspaces on update cascade on delete cascade,
    round_id     uuid not null references live_rounds,
    place        integer not null,
    user_id      text not null,
    primary key (round_id, place, user_id)
);

-- Second votes. They are no answers: they score nothing, and review does not see them.
create table live_revotes (
    workspace_id text not null references workspaces on update cascade on delete cascade,
    live_id      uuid not null references live_questions,
    user_id      text not null,
    picked       text[] not null,
    primary key (live_id, user_id)
);

create table live_schedules (
    workspace_id text not null references workspaces on update cascade on delete cascade,
    group_id     bigint primary key references groups,
    days         text[] not null,
    -- In the channel's zone.
    local_time   time not null,
    choice       jsonb not null,
    -- The channel's exam when this was set. A round on that exam follows the channel to another.
    channel_exam text not null,
    -- No round is held at or before this time.
    held_until   timestamptz not null
);

alter table answers
    add column live_id uuid references live_questions,
    drop constraint answers_check,
    add constraint answers_check check (num_nonnulls(post_id, practice_id, live_id) = 1);
create unique index on answers (live_id, user_id) where live_id is not null;

-- Where a channel talks about one version of a question: under its post, or else under a message of its own.
create table ask_threads (
    id           uuid primary key,
    workspace_id text not null references workspaces on update cascade on delete cascade,
    group_id     bigint not null references groups,
    question_id  bigint not null,
    revision_id  bigint not null,
    option_order text[] not null,
    post_id      uuid references posts,
    -- Of the thread's first message, once that is in Slack.
    message_ts   text,
    -- Its first message was deleted, or never sent.
    gone         boolean not null default false,
    made_at      timestamptz not null
);
create unique index on ask_threads (group_id, revision_id) where not gone;
create index on ask_threads (workspace_id, question_id);

create table asks (
    id           uuid primary key,
    workspace_id text not null references workspaces on update cascade on delete cascade,
    thread_id    uuid not null references ask_threads,
    user_id      text not null,
    line         text not null,
    -- The letters that the line speaks of.
    option_order text[] not null,
    made_at      timestamptz not null,
    posted_at    timestamptz
);
create index on asks (thread_id);
create index on asks (workspace_id, user_id);
create index on asks (workspace_id, posted_at);

-- From here on it is the id of any showing in a channel.
alter table reports drop constraint reports_post_id_fkey;

-- Everything that an answer can belong to. A private one has no group, and no date.
create function showings(workspace text)
returns table (
    id uuid, kind text, group_id bigint, local_date date, made_at timestamptz,
    question_id bigint, revision_id bigint, option_order text[], voided boolean)
language sql stable as $$
    select id, cast('post' as text), group_id, local_date, made_at, question_id, revision_id, option_order, voided
    from posts where workspace_id = workspace and not dropped
    union all
    select id, cast('practice' as text), cast(null as bigint), cast(null as date), served_at,
        question_id, revision_id, option_order, false
    from practices where workspace_id = workspace
    union all
    select id, cast('live question' as text), group_id, local_date, made_at, question_id, revision_id, option_order, voided
    from live_questions where workspace_id = workspace
$$;

-- The questions that a channel has seen, and may have a key for in some thread. Only a post has a round.
create function shown_in(channel_group bigint)
returns table (question_id bigint, made_at timestamptz, round integer) language sql stable as $$
    select question_id, made_at, round from posts where group_id = channel_group and not dropped
    union all
    select question_id, made_at, 0 from live_questions where group_id = channel_group
    union all
    select question_id, made_at, 0 from ask_threads where group_id = channel_group and not gone
$$;

-- A row without a member is open to all. Only a post stops being open to someone by their answering it.
create or replace function open_questions(workspace text, moment timestamptz)
returns table (question_id bigint, open_until timestamptz, post_id uuid, user_id text) language sql stable as $$
    select question_id, closes_at, id, cast(null as text) from posts
    where workspace_id = workspace and closes_at > moment and not dropped and not voided
    union all
    select p.question_id, m.ends_at, cast(null as uuid), m.user_id from mocks m join practices p on p.mock_id = m.id
    where m.workspace_id = workspace and m.finished_at is null and m.ends_at > moment
    union all
    select q.question_id, greatest(r.due_at, moment + interval '1 minute'), cast(null as uuid), cast(null as text)
    from live_rounds r join live_questions q on (q.round_id, q.place) = (r.id, r.place)
    where r.workspace_id = workspace and r.phase <> 'ENDED' and not q.revealed
$$;
