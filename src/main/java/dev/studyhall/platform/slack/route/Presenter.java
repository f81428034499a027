package dev.studyhall.platform.slack.route;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.slack.api.methods.Methods;
import com.slack.api.model.view.View;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.slack.api.Result;
import dev.studyhall.platform.slack.api.SlackApi;
import dev.studyhall.platform.slack.api.SlackMessenger;
import dev.studyhall.platform.slack.api.WorkspaceApi;
import dev.studyhall.platform.slack.blocks.BlockJson;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.LazyScreen;
import dev.studyhall.platform.slack.blocks.Pictures;
import dev.studyhall.platform.slack.blocks.Screen;
import java.util.List;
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

    private static final int REMEMBERED_CHARACTERS = 2_000_000;

    private final Cache<List<Object>, String> drawings = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(REMEMBERED_CHARACTERS)
            .weigher((List<Object> key, String json) -> json.length())
            .build();

    private final WorkspaceApi api;
    private final SlackMessenger messenger;

    public Presenter(WorkspaceApi api, SlackMessenger messenger) {
        this.api = api;
        this.messenger = messenger;
    }

    boolean open(Member member, @Nullable String triggerId, Screen screen) {
        if (triggerId == null || api.isPaused(member.workspace(), Methods.VIEWS_OPEN)) {
            return false;
        }
        Result<?> result = api.openModal(
                member.workspace(), triggerId, drawn(screen, "modal", () -> BlockJson.text(screen.asModal())));
        return orWithLinks(result, screen, view -> api.openModal(member.workspace(), triggerId, BlockJson.text(view)))
                .ok()
                .isPresent();
    }

    public void warmUp(Screen screen) {
        drawn(screen, "modal", () -> BlockJson.text(screen.asModal()));
        drawnMessage(screen, false, null);
    }

    boolean push(Member member, String triggerId, Screen screen) {
        return shown(
                        screen,
                        view -> api.callQuickly(
                                member.workspace(),
                                Methods.VIEWS_PUSH,
                                slack -> slack.viewsPush(
                                        request -> request.triggerId(triggerId).viewAsString(BlockJson.text(view)))))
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
                                        request -> request.viewId(viewId).viewAsString(BlockJson.text(view)))))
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
                                request -> request.userId(member.id()).viewAsString(BlockJson.text(home))))
                .ok()
                .isPresent();
    }

    /** {@code replace} must be false unless the message behind the URL is private: it keeps its audience. */
    void message(Member member, @Nullable String responseUrl, Screen screen, boolean replace) {
        message(member, responseUrl, null, screen, replace);
    }

    /** The same in a thread. */
    void message(
            Member member, @Nullable String responseUrl, @Nullable String threadTs, Screen screen, boolean replace) {
        if (responseUrl != null && api.connection().respond(responseUrl, drawnMessage(screen, replace, threadTs))) {
            return;
        }
        Card card = screen.asMessage();
        boolean responded = responseUrl != null
                && Pictures.areIn(card.blocks())
                && api.connection().respond(responseUrl, SlackApi.response(Pictures.asLinks(card), replace, threadTs));
        if (!responded && !messenger.sendDirect(member, card)) {
            LOG.warn("Slack took no reply for member {}", member.id());
        }
    }

    private Result<?> shown(Screen screen, Function<View, Result<?>> show) {
        return orWithLinks(show.apply(screen.asModal()), screen, show);
    }

    private static Result<?> orWithLinks(Result<?> first, Screen screen, Function<View, Result<?>> show) {
        return first.refusesContent() && Pictures.areIn(screen.asModal().getBlocks())
                ? show.apply(Pictures.asLinks(screen.asModal()))
                : first;
    }

    private String drawnMessage(Screen screen, boolean replace, @Nullable String threadTs) {
        return drawn(
                screen,
                "message " + replace + " " + threadTs,
                () -> SlackApi.response(screen.asMessage(), replace, threadTs));
    }

    private String drawn(Screen screen, String shape, Supplier<String> json) {
        return screen instanceof LazyScreen deferred
                ? drawings.get(List.of(shape, deferred.key()), unseen -> json.get())
                : json.get();
    }
}
