package dev.studyhall.platform.slack.route;

import static java.util.Objects.requireNonNullElse;

import com.slack.api.app_backend.views.payload.ViewSubmissionPayload;
import com.slack.api.bolt.response.Response;
import com.slack.api.model.view.View;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.slack.blocks.BlockJson;
import dev.studyhall.platform.slack.blocks.Pictures;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.text.Phrase;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Answers a submitted form in the acknowledgement. After a refusal or a failure the form keeps what was entered. */
public final class FormRouter {
    /** The acknowledgement, and the same news as a screen for when it comes too late to be one. A slow action has none yet. */
    private record Outcome(Map<String, Object> ack, Screen screen) {}

    private final Routes routes;
    private final Renderer render;
    private final Presenter presenter;
    private final Workers workers;
    private final SlowActions slowActions;
    private final HandlerRunner handlers;

    public FormRouter(
            Routes routes,
            Renderer render,
            Presenter presenter,
            Workers workers,
            SlowActions slowActions,
            HandlerRunner handlers) {
        this.routes = routes;
        this.render = render;
        this.presenter = presenter;
        this.workers = workers;
        this.slowActions = slowActions;
        this.handlers = handlers;
    }

    public Response handle(String workspace, ViewSubmissionPayload payload) {
        View view = payload.getView();
        Member member = new Member(workspace, payload.getUser().getId());
        Routes.FormRoute route = routes.forForm(view.getCallbackId());
        Supplier<Outcome> work = () -> run(route, member, view);
        Consumer<Outcome> late = last -> sendLate(member, last.screen());
        boolean isAnswer = route.kind() == Routes.FormKind.ANSWER;
        Optional<Outcome> outcome = route.kind() == Routes.FormKind.ASKS_SLACK
                ? workers.inTime(work, late)
                : Optional.of(orNotice(handlers.run(isAnswer, work), isAnswer, late));
        return outcome.map(it -> it.screen() instanceof SlowAction action ? begin(action, member, view) : it)
                .map(it -> Acks.canCarry(it.ack()) ? it : showAfterAck(it.screen(), member, view))
                .map(it -> Response.json(200, BlockJson.text(it.ack())))
                .orElseGet(Response::ok);
    }

    private Outcome orNotice(CompletableFuture<Outcome> outcome, boolean isAnswer, Consumer<Outcome> late) {
        if (outcome.isDone()) {
            return outcome.join();
        }
        CompletableFuture<?> unused = outcome.thenAcceptAsync(late, workers::run);
        return show(
                "push", render.card(Phrase.of("{} Look for a direct message from me.", ErrorMessages.late(isAnswer))));
    }

    private Outcome showAfterAck(Screen screen, Member member, View view) {
        slowActions.afterAck(() -> replace(member, view.getId(), screen));
        return show("update", OverHome.after(view, render.card(Phrase.of("⏳ One moment…"))));
    }

    private Outcome run(Routes.FormRoute route, Member member, View view) {
        try {
            Submission submission = new Submission(
                    member, requireNonNullElse(view.getPrivateMetadata(), ""), Inputs.of(view.getState()));
            Screen screen = handlers.limited(
                    member,
                    route.kind() == Routes.FormKind.ANSWER,
                    () -> route.handler().apply(submission));
            return screen instanceof SlowAction
                    ? new Outcome(Map.of(), screen)
                    : show("update", OverHome.after(view, screen));
        } catch (RuntimeException thrown) {
            return failed(thrown);
        }
    }

    private Outcome begin(SlowAction action, Member member, View view) {
        SlowActions.Running running = slowActions.start(member, action);
        try {
            Screen screen = running.soon().orElseGet(() -> {
                running.follow(view.getId(), member, last -> replace(member, view.getId(), last));
                return action.waiting();
            });
            return show("update", OverHome.after(view, screen));
        } catch (RuntimeException thrown) {
            return failed(thrown);
        }
    }

    private Outcome failed(RuntimeException thrown) {
        return thrown instanceof Submission.Hint hint
                ? hint(hint.blockId(), hint.phrase())
                : show("push", ErrorMessages.card(render, thrown));
    }

    private void sendLate(Member member, Screen screen) {
        if (screen instanceof SlowAction action) {
            slowActions.start(member, action).follow(null, member, last -> sendLate(member, last));
        } else {
            presenter.message(member, null, screen, false);
        }
    }

    private void replace(Member member, String viewId, Screen screen) {
        if (!presenter.update(member, viewId, screen)) {
            presenter.message(member, null, screen, false);
        }
    }

    /** Slack would refuse a picture that it cannot fetch without telling us, so an acknowledgement has links. */
    private static Outcome show(String action, Screen screen) {
        return new Outcome(Map.of("response_action", action, "view", Pictures.asLinks(screen.asModal())), screen);
    }

    private Outcome hint(String blockId, Phrase phrase) {
        return new Outcome(
                Map.of("response_action", "errors", "errors", Map.of(blockId, render.plain(phrase))),
                render.card(phrase));
    }
}
