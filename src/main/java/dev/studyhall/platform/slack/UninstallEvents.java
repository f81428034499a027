package dev.studyhall.platform.slack;

import com.slack.api.methods.Methods;
import dev.studyhall.platform.slack.api.WorkspaceApi;
import java.time.Duration;
import java.time.Instant;

/** Takes {@code app_uninstalled} and {@code tokens_revoked}, which come in either order, again, and even after a reinstall. */
final class UninstallEvents {
    /** Slack's clock dates the event, and ours the install. */
    private static final Duration CLOCK_SKEW = Duration.ofMinutes(1);

    private final ServedWorkspaces served;
    private final WorkspaceApi api;

    UninstallEvents(ServedWorkspaces served, WorkspaceApi api) {
        this.served = served;
        this.api = api;
    }

    void reported(String workspace, Instant at) {
        if (!served.removedAt(workspace, at.minus(CLOCK_SKEW))) {
            // It may be about an earlier token. Any call settles that, since one that meets a dead token ends the
            // installation.
            api.callQuickly(workspace, Methods.AUTH_TEST, slack -> slack.authTest(request -> request));
        }
    }
}
