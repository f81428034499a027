package dev.studyhall.platform.slack;

import com.slack.api.app_backend.events.payload.EventsApiPayload;
import com.slack.api.app_backend.interactive_components.payload.BlockActionPayload;
import com.slack.api.app_backend.views.payload.ViewClosedPayload;
import com.slack.api.app_backend.views.payload.ViewSubmissionPayload;
import com.slack.api.model.view.View;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The workspace whose installation a payload is for, or an id that none has. The member's own team says nothing: a
 * Slack Connect guest has another, and in a view so has the payload's {@code team}.
 */
final class PayloadWorkspace {
    private static final String NOBODY = "nobody";

    private PayloadWorkspace() {}

    static String of(BlockActionPayload click) {
        return of(
                click.getView(),
                click.getTeam() == null ? null : click.getTeam().getId());
    }

    static String of(ViewSubmissionPayload form) {
        return of(form.getView(), form.getTeam() == null ? null : form.getTeam().getId());
    }

    static String of(ViewClosedPayload form) {
        return of(form.getView(), form.getTeam() == null ? null : form.getTeam().getId());
    }

    /** In a shared channel {@code team_id} is where the event happened. An uninstall has no authorisations left. */
    static String of(EventsApiPayload<?> event) {
        return named(
                event.getAuthorizations() == null || event.getAuthorizations().isEmpty()
                        ? event.getTeamId()
                        : event.getAuthorizations().get(0).getTeamId());
    }

    static String named(@Nullable String team) {
        return Objects.requireNonNullElse(team, NOBODY);
    }

    private static String of(@Nullable View view, @Nullable String team) {
        return named(view != null && view.getAppInstalledTeamId() != null ? view.getAppInstalledTeamId() : team);
    }
}
