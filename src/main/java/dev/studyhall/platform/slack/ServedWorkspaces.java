package dev.studyhall.platform.slack;

import dev.studyhall.platform.slack.api.Credentials;
import dev.studyhall.platform.text.Phrase;
import java.time.Instant;

/** The workspaces that this bot serves. */
public interface ServedWorkspaces extends Credentials {
    boolean serves(String workspace);

    /** Whose message was clicked. Unlike a view, a message does not name its installation, but only a team. */
    String hostOf(String team);

    /** What a member of any other workspace is told. */
    Phrase notServed();

    /** Ends an installation that is older than that, and returns whether there was one. */
    boolean removedAt(String workspace, Instant at);

    /** False once no request could be served for want of a token. */
    boolean isUsable();
}
