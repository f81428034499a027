package dev.studyhall.slack.install;

import dev.studyhall.domain.Phrase;
import dev.studyhall.slack.api.Credentials;
import java.time.Instant;

/** The workspaces that this bot serves. */
public interface Tenancy extends Credentials {
    boolean serves(String workspace);

    /** Whose message was clicked. Unlike a view, a message does not name its installation, but only a team. */
    String hostOf(String team);

    /** What a member of any other workspace is told. */
    Phrase apology();

    /** Ends an installation that is older than that, and returns whether there was one. */
    boolean removedAt(String workspace, Instant at);

    /** False once no request could be served for want of a token. */
    boolean isUsable();
}
