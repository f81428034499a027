-- The bot token that a workspace has now. The row goes when the app is uninstalled.
create table installations (
    workspace_id text primary key references workspaces on update cascade on delete cascade,
    bot_user_id  text not null,
    -- The token's SHA-256, so that news of an older token's death cannot end a newer installation.
    fingerprint  text not null,
    -- Encrypted. Null when the token comes from the environment.
    sealed_token text,
    installed_at timestamptz not null
);

-- Installs that have gone to Slack's consent page and not come back. They belong to no workspace yet.
create table install_states (
    -- SHA-256 of the OAuth state together with the browser's cookie.
    digest     text primary key,
    expires_at timestamptz not null
);
create index on install_states (expires_at);
