-- Null until the member chooses.
alter table members add column daily_minutes integer, add column target_percent integer;

-- The breakdown that the member last opened again, and the number of their latest answer at that time.
alter table members add column reopened_id uuid, add column reopened_after bigint;

-- A question that a member saved. The note is empty when they wrote none.
create table saved_questions (
    workspace_id text not null references workspaces on update cascade on delete cascade,
    user_id text not null,
    question_id bigint not null references questions,
    -- The showing under whose breakdown it was last saved.
    showing_id uuid not null,
    note text not null default '',
    saved_at timestamptz not null,
    primary key (workspace_id, user_id, question_id)
);

-- For practice among the questions that mention these words.
alter table practices add column words text;

-- Only what a member sees before answering, and every option alike, so that a match says nothing of the key.
-- Punctuation is blanked, as the parser would keep "tf.data" or "CI/CD" as one word, and drop "<input>".
create function searched_words(content jsonb) returns tsvector
language plpgsql immutable parallel safe cost 10000 as $$
declare
    options text := replace(cast(jsonb_path_query_array(content, '$.options[*].text') as text), '\n', ' ');
begin
    return strip(to_tsvector('english', translate((content ->> 'stem') || ' ' || options, './-_<>@:', '        ')));
end $$;

create index on revisions using gin (searched_words(content));

-- Direct messages that were answered, since Slack may deliver an event again.
create table seen_events (
    workspace_id text not null references workspaces on update cascade on delete cascade,
    event_id text not null,
    seen_at timestamptz not null,
    primary key (workspace_id, event_id)
);
