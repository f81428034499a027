-- Only the exact set scores. Verdict.isRight is the same rule in Java.
create function is_right(picked text[], key text[]) returns boolean language sql immutable parallel safe as $$
    select picked @> key and picked <@ key
$$;

-- Every question that can still be answered for a score, and so whose key is held back. A post is open to whoever has
-- not answered it, and any other row to its member alone. A new place to answer adds a branch here.
create function open_questions(workspace text, moment timestamptz)
returns table (question_id bigint, open_until timestamptz, post_id uuid, user_id text) language sql stable as $$
    select question_id, closes_at, id, cast(null as text) from posts
    where workspace_id = workspace and closes_at > moment and not dropped and not voided
    union all
    select p.question_id, m.ends_at, cast(null as uuid), m.user_id from mocks m join practices p on p.mock_id = m.id
    where m.workspace_id = workspace and m.finished_at is null and m.ends_at > moment
$$;

-- The questions that a member left blank in a finished mock, which then showed them the keys.
create function left_blank(workspace text, member text)
returns table (question_id bigint, revision_id bigint, finished_at timestamptz) language sql stable as $$
    select p.question_id, p.revision_id, m.finished_at from mocks m join practices p on p.mock_id = m.id
    where m.workspace_id = workspace and m.user_id = member and m.finished_at is not null and p.picked = '{}'
$$;
