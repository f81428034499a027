-- The member says that a right answer was luck, so it comes back like a miss.
alter table answers add column guessed boolean not null default false;

create table mocks (
    id           uuid primary key,
    workspace_id text not null references workspaces on update cascade on delete cascade,
    user_id      text not null,
    exam_id      text not null,
    size         integer not null,
    -- The question that was last on screen, from 1.
    place        integer not null default 1,
    started_at   timestamptz not null,
    ends_at      timestamptz not null,
    finished_at  timestamptz
);
create unique index on mocks (workspace_id, user_id) where finished_at is null;
create index on mocks (workspace_id, user_id, started_at);

-- A mock's questions are practices. Their picks become answers only when it ends.
alter table practices
    add column mode    text not null default 'PRACTICE',
    add column mock_id uuid references mocks on delete cascade,
    add column place   integer,
    add column picked  text[] not null default '{}',
    add column flagged boolean not null default false;
create unique index on practices (mock_id, place) where mock_id is not null;
create index on practices (workspace_id, user_id);

create table goals (
    workspace_id text not null references workspaces on update cascade on delete cascade,
    user_id      text not null,
    exam_id      text not null,
    exam_date    date not null,
    primary key (workspace_id, user_id, exam_id)
);

-- Only those who asked for one have a row.
create table reminders (
    workspace_id text not null references workspaces on update cascade on delete cascade,
    user_id      text not null,
    local_time   time not null,
    zone         text not null,
    next_at      timestamptz not null,
    sent_at      timestamptz,
    -- Reminders in a row that no answer followed.
    unheeded     integer not null default 0,
    primary key (workspace_id, user_id)
);

-- Keeps a member who was forgotten from a second ranked try. A row is deleted when its post closes.
create table spent_tries (
    workspace_id text not null references workspaces on update cascade on delete cascade,
    post_id      uuid not null references posts,
    -- Of the post's id and the member's.
    digest       bytea not null,
    primary key (post_id, digest)
);

create function try_digest(post uuid, member text) returns bytea language sql immutable as $$
    select sha256(uuid_send(post) || cast(member as bytea))
$$;
