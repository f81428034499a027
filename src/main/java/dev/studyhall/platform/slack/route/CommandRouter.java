package dev.studyhall.platform.slack.route;

import static java.util.Objects.requireNonNullElse;

import com.slack.api.app_backend.slash_commands.payload.SlashCommandPayload;
import com.slack.api.bolt.response.Response;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.slack.api.SlackApi;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Form;
import dev.studyhall.platform.slack.blocks.Pictures;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.text.Words;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Answers the slash command, always privately, in the acknowledgement itself when it can. */
public final class CommandRouter {
    private static final int MAX_LENGTH = 300;
    private static final Pattern VERB = Pattern.compile("[\\s\\p{Z}`]*([^\\s\\p{Z}`]*)(.*)", Pattern.DOTALL);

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
            return Optional.of(render.card(ErrorMessages.explain(thrown)));
        }
    }

    private Screen begin(Member member, SlowAction action, String responseUrl) {
        SlowActions.Running running = slowActions.start(member, action);
        return running.soon().orElseGet(() -> {
            running.follow(null, member, last -> presenter.message(member, responseUrl, last, false));
            return action.waiting();
        });
    }

    private Screen run(Member member, SlashCommandPayload payload) {
        // Slack escapes these three in what people type.
        String text = Words.withoutNul(requireNonNullElse(payload.getText(), ""))
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&amp;", "&");
        Matcher parts = VERB.matcher(text);
        if (text.length() > MAX_LENGTH || !parts.matches()) {
            throw new MemberException(
                    "A command can have at most {} characters. Type `/quiz help` to see what I take.", MAX_LENGTH);
        }
        String verb = parts.group(1).toLowerCase(Locale.ROOT);
        boolean known = routes.verbs().contains(verb);
        boolean inChannel = !payload.getChannelId().startsWith("D")
                && !String.valueOf(payload.getChannelName()).startsWith("mpdm-");
        return routes.forVerb(known ? verb : Routes.NO_VERB)
                .handle(new Command(member, payload.getChannelId(), inChannel, known ? parts.group(2) : text));
    }
}
