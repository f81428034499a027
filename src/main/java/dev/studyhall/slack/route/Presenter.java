package dev.studyhall.slack.route;

import com.slack.api.methods.Methods;
import com.slack.api.model.view.View;
import dev.studyhall.domain.Member;
import dev.studyhall.slack.api.Result;
import dev.studyhall.slack.api.SlackApi;
import dev.studyhall.slack.api.SlackMessenger;
import dev.studyhall.slack.api.WorkspaceApi;
import dev.studyhall.slack.kit.Card;
import dev.studyhall.slack.kit.Pictures;
import dev.studyhall.slack.kit.Screen;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Shows a screen to one member and to nobody else, trying each private surface in turn. Where Slack refuses a screen
 * with a picture, it is tried again with a link.
 */
public final class Presenter {
    private static final Logger LOG = LoggerFactory.getLogger(Presenter.class);

    private final WorkspaceApi api;
    private final SlackMessenger messenger;

    public Presenter(WorkspaceApi api, SlackMessenger messenger) {
        this.api = api;
        this.messenger = messenger;
    }

    boolean open(Member member, @Nullable String triggerId, Screen screen) {
        return triggerId != null
                && !api.isPaused(member.workspace(), Methods.VIEWS_OPEN)
                && shown(screen, view -> api.openModal(member.workspace(), triggerId, drawn(() -> SlackApi.json(view))))
                        .ok()
                        .isPresent();
    }

    boolean push(Member member, String triggerId, Screen screen) {
        return shown(
                        screen,
                        view -> api.callQuickly(
                                member.workspace(),
                                Methods.VIEWS_PUSH,
                                slack -> slack.viewsPush(
                                        request -> request.triggerId(triggerId).view(view))))
                .ok()
                .isPresent();
    }

    boolean update(Member member, String viewId, Screen screen) {
        return shown(
                        screen,
                        view -> api.call(
                                member.workspace(),
                                Methods.VIEWS_UPDATE,
                                slack -> slack.viewsUpdate(
                                        request -> request.viewId(viewId).view(view))))
                .ok()
                .isPresent();
    }

    boolean publish(Member member, Screen screen) {
        View home =
                View.builder().type("home").blocks(screen.asMessage().blocks()).build();
        return api.call(
                        member.workspace(),
                        Methods.VIEWS_PUBLISH,
                        slack -> slack.viewsPublish(
                                request -> request.userId(member.id()).view(home)))
                .ok()
                .isPresent();
    }

    /** {@code replace} must be false unless the message behind the URL is private: it keeps its audience. */
    void message(Member member, @Nullable String responseUrl, Screen screen, boolean replace) {
        Card card = drawn(screen::asMessage);
        boolean responded = responseUrl != null
                && (api.connection().respond(responseUrl, card, replace)
                        || (Pictures.areIn(card.blocks())
                                && api.connection().respond(responseUrl, Pictures.asLinks(card), replace)));
        if (!responded && !messenger.whisper(member, card)) {
            LOG.warn("Slack took no reply for member {}", member.id());
        }
    }

    private Result<?> shown(Screen screen, Function<View, Result<?>> show) {
        View view = drawn(screen::asModal);
        Result<?> result = show.apply(view);
        return result.refusesContent() && Pictures.areIn(view.getBlocks())
                ? show.apply(Pictures.asLinks(view))
                : result;
    }

    /** One at a time, so that in a burst the processor goes to the acknowledgements, which have a deadline. */
    private synchronized <T> T drawn(Supplier<T> drawing) {
        return drawing.get();
    }
}
