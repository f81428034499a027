package dev.studyhall.platform.slack.route;

import static java.util.Objects.requireNonNullElse;

import com.slack.api.app_backend.interactive_components.payload.BlockActionPayload;
import com.slack.api.bolt.response.Response;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.slack.blocks.Form;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Runs a button's handler before acknowledging, since Slack never resends a click, and shows its screen after. If the
 * handler is late, the member is told so, and then how it ended.
 */
public final class ClickRouter {
    private record Outcome(Screen screen, Routes.Place place) {}

    private final Routes routes;
    private final Renderer render;
    private final Presenter presenter;
    private final Workers workers;
    private final SlowActions slowActions;
    private final HandlerRunner handlers;

    public ClickRouter(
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

    public Response handle(String workspace, BlockActionPayload payload) {
        String name = name(payload);
        if (name.equals(Routes.TICK)) {
            return Response.ok();
        }
        Member member = new Member(workspace, payload.getUser().getId());
        Routes.Button button = routes.forButton(name);
        CompletableFuture<Outcome> outcome = handlers.run(button.isAnswer(), () -> outcome(member, payload, button));
        if (outcome.isDone()) {
            workers.run(() -> show(member, payload, outcome.join()));
        } else {
            workers.run(() -> {
                message(member, payload, render.card(ErrorMessages.late(button.isAnswer())), false);
                CompletableFuture<?> unused = outcome.thenAcceptAsync(
                        last -> showLate(member, payload, last.screen(), last.place()), workers::run);
            });
        }
        return Response.ok();
    }

    private Outcome outcome(Member member, BlockActionPayload payload, Routes.Button button) {
        BlockActionPayload.Action action = payload.getActions().get(0);
        String[] id = action.getActionId().split(":", 2);
        try {
            Click click = new Click(
                    member,
                    origin(payload),
                    id.length > 1 ? id[1] : "",
                    requireNonNullElse(action.getValue(), ""),
                    Inputs.of(
                            payload.getView() == null
                                    ? payload.getState()
                                    : payload.getView().getState()));
            return new Outcome(
                    handlers.limited(
                            member, button.isAnswer(), () -> button.handler().apply(click)),
                    button.place());
        } catch (RuntimeException thrown) {
            return new Outcome(ErrorMessages.card(render, thrown), Routes.Place.ASIDE);
        }
    }

    private void show(Member member, BlockActionPayload payload, Outcome outcome) {
        if (outcome.screen() instanceof SlowAction action) {
            run(member, payload, action, outcome.place());
        } else if (!outcome.screen().equals(Routes.NO_REPLY)) {
            show(member, payload, outcome.screen(), outcome.place());
        }
    }

    /** The click's trigger is too old by now to open a modal. */
    private void showLate(Member member, BlockActionPayload payload, Screen screen, Routes.Place place) {
        if (screen instanceof SlowAction action) {
            slowActions.start(member, action).follow(null, member, last -> showLate(member, payload, last, place));
        } else if (place == Routes.Place.HOME || (place == Routes.Place.IN_PLACE && isModal(payload))) {
            show(member, payload, screen, place);
        } else {
            message(member, payload, screen, false);
        }
    }

    private void run(Member member, BlockActionPayload payload, SlowAction action, Routes.Place place) {
        SlowActions.Running running = slowActions.start(member, action);
        Optional<Screen> result;
        try {
            result = running.soon();
        } catch (RuntimeException thrown) {
            show(member, payload, ErrorMessages.card(render, thrown), Routes.Place.ASIDE);
            return;
        }
        if (result.isPresent()) {
            show(member, payload, result.get(), place);
        } else if (place == Routes.Place.IN_PLACE && isModal(payload)) {
            show(member, payload, action.waiting(), place);
            running.follow(payload.getView().getId(), member, last -> show(member, payload, last, place));
        } else {
            boolean replace = place == Routes.Place.IN_PLACE && !isShared(payload);
            message(member, payload, action.waiting(), replace);
            running.follow(null, member, last -> message(member, payload, last, replace));
        }
    }

    private void show(Member member, BlockActionPayload payload, Screen bare, Routes.Place place) {
        Screen screen = OverHome.after(payload.getView(), bare);
        boolean replace = place == Routes.Place.IN_PLACE && !isShared(payload) && !(bare instanceof Form);
        boolean shown;
        if (place == Routes.Place.HOME) {
            shown = presenter.publish(member, screen);
        } else if (isModal(payload)) {
            /* Slack stacks three modals, and the third is kept for a form's refusal. */
            boolean onTop = place == Routes.Place.ASIDE && payload.getView().getPreviousViewId() == null;
            shown = (onTop && presenter.push(member, payload.getTriggerId(), screen))
                    || presenter.update(member, payload.getView().getId(), screen);
        } else {
            boolean asModal = !replace && routes.forButton(name(payload)).opensModal();
            shown = asModal && presenter.open(member, payload.getTriggerId(), screen);
        }
        if (!shown) {
            message(member, payload, screen, replace);
        }
    }

    /** It goes where the member is looking: in the thread, for a tap in one. */
    private void message(Member member, BlockActionPayload payload, Screen screen, boolean replace) {
        String threadTs =
                payload.getContainer() == null ? null : payload.getContainer().getThreadTs();
        boolean onFirstMessage =
                threadTs != null && threadTs.equals(payload.getContainer().getMessageTs());
        presenter.message(member, payload.getResponseUrl(), onFirstMessage ? null : threadTs, screen, replace);
    }

    private static String name(BlockActionPayload payload) {
        return payload.getActions().get(0).getActionId().split(":", 2)[0];
    }

    private static boolean isModal(BlockActionPayload payload) {
        return payload.getView() != null && "modal".equals(payload.getView().getType());
    }

    private static Origin origin(BlockActionPayload payload) {
        if (payload.getChannel() == null || isDirect(payload)) {
            return Origin.ELSEWHERE;
        }
        return new Origin(
                payload.getChannel().getId(),
                payload.getMessage() == null ? null : payload.getMessage().getTs());
    }

    /** Anything not plainly private counts as shared, because replacing a shared message would show the key to all. */
    private static boolean isShared(BlockActionPayload payload) {
        boolean ephemeral =
                payload.getContainer() != null && payload.getContainer().isEphemeral() && payload.getMessage() == null;
        return !ephemeral && !isDirect(payload);
    }

    private static boolean isDirect(BlockActionPayload payload) {
        return payload.getChannel() != null && payload.getChannel().getId().startsWith("D");
    }
}
