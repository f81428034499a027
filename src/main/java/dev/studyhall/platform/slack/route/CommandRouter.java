package dev.studyhall.platform.slack.route;

import static java.util.Objects.requireNonNullElse;

import com.slack.api.app_backend.slash_commands.payload.SlashCommandPayload;
import com.slack.api.bolt.response.Response;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.slack.api.SlackApi;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Form;
import dev.studyhall.platform.slack.blocks.Pictures;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.text.Words;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers the slash command, always privately, in the acknowledgement itself when it can; and direct messages. */
public final class CommandRouter {

    private final Routes routes;
    private final Renderer render;
    private final Presenter presenter;
    private final Workers workers;
    private final MemberLimiter shares;
    private final SlowActions slowActions;

    public CommandRouter(
            Routes routes,
            Renderer render,
            Presenter presenter,
            Workers workers,
            MemberLimiter shares,
            SlowActions slowActions) {
        this.slowActions = slowActions;
        this.routes = routes;
        this.render = render;
        this.presenter = presenter;
        this.workers = workers;
        this.shares = shares;
    }

    public Response handle(String workspace, SlashCommandPayload payload) {
        Member member = new Member(workspace, payload.getUserId());
        return workers.inTime(
                        () -> reply(member, payload),
                        late -> late.ifPresent(
                                card -> presenter.message(member, payload.getResponseUrl(), card, false)))
                .flatMap(reply -> reply)
                .map(card -> Response.json(200, SlackApi.ephemeral(card).toString()))
                .orElseGet(Response::ok);
    }

    /** Acknowledges at once, and replies in the same conversation. */
    public Response handleDirect(Member member, String channel, String eventId, @Nullable String text) {
        workers.run(() -> {
            Screen screen = reply(new Routes.DirectMessage(member, channel, eventId, asTyped(text)));
            if (!screen.equals(Routes.NO_REPLY)) {
                presenter.message(member, null, screen, false);
            }
        });
        return Response.ok();
    }

    private Screen reply(Routes.DirectMessage message) {
        try {
            Screen screen = shares.within(
                    message.member(), () -> routes.forDirectMessages().apply(message));
            return screen instanceof SlowAction action ? begin(message.member(), action, null) : screen;
        } catch (RuntimeException thrown) {
            return ErrorMessages.card(render, thrown);
        }
    }

    /** Empty when the reply has gone another way: as a form, or by the response URL if it is large or has a picture. */
    private Optional<Card> reply(Member member, SlashCommandPayload payload) {
        try {
            Screen screen = shares.within(member, () -> run(member, payload));
            if (screen instanceof SlowAction action) {
                screen = begin(member, action, payload.getResponseUrl());
            }
            if (screen instanceof Form && presenter.open(member, payload.getTriggerId(), screen)) {
                return Optional.empty();
            }
            Card card = screen.asMessage();
            if (Pictures.areIn(card.blocks()) || !Acks.canCarry(SlackApi.ephemeral(card))) {
                presenter.message(member, payload.getResponseUrl(), card, false);
                return Optional.empty();
            }
            return Optional.of(card);
        } catch (RuntimeException thrown) {
            return Optional.of(ErrorMessages.card(render, thrown));
        }
    }

    private Screen begin(Member member, SlowAction action, @Nullable String responseUrl) {
        SlowActions.Running running = slowActions.start(member, action);
        return running.soon().orElseGet(() -> {
            running.follow(null, member, last -> presenter.message(member, responseUrl, last, false));
            return action.waiting();
        });
    }

    private Screen run(Member member, SlashCommandPayload payload) {
        boolean inChannel = !payload.getChannelId().startsWith("D")
                && !String.valueOf(payload.getChannelName()).startsWith("mpdm-");
        return routes.run(new Command(member, payload.getChannelId(), inChannel, asTyped(payload.getText())));
    }

    /** Slack escapes these three in what people type. */
    private static String asTyped(@Nullable String text) {
        return Words.withoutNul(requireNonNullElse(text, ""))
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&amp;", "&");
    }
}
