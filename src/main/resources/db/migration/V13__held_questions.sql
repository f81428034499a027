-- An imported question whose key is in doubt. It is held back for as long as its listing is PROPOSED.
create table import_doubts (
    workspace_id text not null references workspaces on update cascade on delete cascade,
    question_id bigint primary key references questions,
    rule text not null,
    line integer not null,
    quote text not null
);
create index on import_doubts (workspace_id);

-- The first rows of a file that is a table.
alter table previews add column table_top jsonb;
