-- A channel has at most one plan that was started, and one proposal.
create table study_plans (
    id uuid primary key,
    workspace_id text not null references workspaces on update cascade on delete cascade,
    group_id bigint not null references groups,
    exam_id text not null,
    started boolean not null,
    content jsonb not null,
    -- The bot that was backed up may have sent what was due before this.
    restored_at timestamptz,
    unique (group_id, started)
);
create index on study_plans (workspace_id);

-- How the cohort stood when a weekly post was first worded, so that rewriting the post does not change it.
create table plan_reviews (
    workspace_id text not null references workspaces on update cascade on delete cascade,
    plan_id uuid not null references study_plans on delete cascade,
    monday date not null,
    content jsonb not null,
    primary key (plan_id, monday)
);

create table cohort_members (
    workspace_id text not null references workspaces on update cascade on delete cascade,
    plan_id uuid not null references study_plans on delete cascade,
    user_id text not null,
    -- INVITED, FOLLOWING, SHARING or LEFT. The row of someone who left stays, so that they are not invited again.
    state text not null,
    joined_on date,
    invited_by text,
    -- Joining set their exam date, so it moves with the plan's.
    date_from_plan boolean not null default false,
    primary key (plan_id, user_id)
);
create index on cohort_members (workspace_id, user_id);

-- A member's latest nudge.
create table nudges (
    workspace_id text not null references workspaces on update cascade on delete cascade,
    user_id text not null,
    turned_off boolean not null default false,
    nudged_at timestamptz,
    sender text,
    line text,
    primary key (workspace_id, user_id)
);

-- Organisers who get a monthly summary.
create table summary_readers (
    workspace_id text not null references workspaces on update cascade on delete cascade,
    plan_id uuid not null references study_plans on delete cascade,
    user_id text not null,
    sent_on date not null,
    primary key (plan_id, user_id)
);

create table exam_results (
    workspace_id text not null references workspaces on update cascade on delete cascade,
    user_id text not null,
    exam_id text not null,
    -- PASSED, NOT_YET or PENDING.
    outcome text not null,
    recorded_on date not null,
    -- The member lets organisers see a NOT_YET.
    shared boolean not null default false,
    primary key (workspace_id, user_id, exam_id)
);

create table celebrations (
    id uuid primary key,
    workspace_id text not null references workspaces on update cascade on delete cascade,
    group_id bigint not null references groups,
    user_id text not null,
    exam_id text not null,
    unique (workspace_id, user_id, exam_id, group_id)
);

-- The exam date whose result the member has been asked for.
alter table goals add column asked_about date;
