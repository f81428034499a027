package dev.studyhall.platform.slack;

import com.slack.api.app_backend.interactive_components.payload.BlockActionPayload;
import com.slack.api.app_backend.slash_commands.payload.SlashCommandPayload;
import com.slack.api.app_backend.views.payload.ViewSubmissionPayload;
import com.slack.api.bolt.response.Response;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.slack.api.SlackApi;
import dev.studyhall.platform.slack.blocks.BlockJson;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.route.ClickRouter;
import dev.studyhall.platform.slack.route.CommandRouter;
import dev.studyhall.platform.slack.route.FormRouter;
import dev.studyhall.platform.slack.route.HandlerRunner;
import dev.studyhall.platform.slack.route.HomeRouter;
import dev.studyhall.platform.slack.route.MemberLimiter;
import dev.studyhall.platform.slack.route.Presenter;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.slack.route.SlowActions;
import dev.studyhall.platform.slack.route.Workers;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import org.jspecify.annotations.Nullable;

/** Hands each request to a router that works with its workspace's share of the threads, or turns it away. */
final class RequestDispatcher implements AutoCloseable {
    private final SlackApi api;
    private final ServedWorkspaces served;
    private final Routes routes;
    private final Renderer render;
    private final Presenter presenter;
    private final Counter dropped;

    // Apart, so that a burst of breakdowns does not keep a command waiting.
    private final Workers replies = new Workers(128);
    private final Workers commands = new Workers(16);
    private final MemberLimiter shares = new MemberLimiter();
    private final HandlerRunner handlers = new HandlerRunner(shares);
    private final SlowActions slowActions;

    RequestDispatcher(
            SlackApi api,
            ServedWorkspaces served,
            Routes routes,
            Renderer render,
            Presenter presenter,
            MeterRegistry meters) {
        this.api = api;
        this.served = served;
        this.routes = routes;
        this.render = render;
        this.presenter = presenter;
        this.slowActions = new SlowActions(presenter, render, shares);
        this.dropped = meters.counter("studyhall.replies.dropped");
        Gauge.builder("studyhall.replies.pending", () -> replies.unfinished() + commands.unfinished())
                .register(meters);
    }

    Response command(SlashCommandPayload payload) {
        String workspace = PayloadWorkspace.named(payload.getTeamId());
        return served.serves(workspace)
                ? new CommandRouter(routes, render, presenter, share(commands, workspace), shares, slowActions)
                        .handle(workspace, payload)
                : Response.json(200, SlackApi.ephemeral(notServed()).toString());
    }

    Response click(BlockActionPayload payload) {
        String workspace =
                payload.getView() == null ? served.hostOf(PayloadWorkspace.of(payload)) : PayloadWorkspace.of(payload);
        if (served.serves(workspace)) {
            return new ClickRouter(routes, render, presenter, share(replies, workspace), slowActions, handlers)
                    .handle(workspace, payload);
        }
        if (payload.getResponseUrl() != null) {
            share(replies, workspace)
                    .run(() -> api.respond(payload.getResponseUrl(), SlackApi.response(notServed(), false, null)));
        }
        return Response.ok();
    }

    Response form(ViewSubmissionPayload payload) {
        String workspace = PayloadWorkspace.of(payload);
        return served.serves(workspace)
                ? new FormRouter(routes, render, presenter, share(commands, workspace), slowActions, handlers)
                        .handle(workspace, payload)
                : Response.json(
                        200,
                        "{\"response_action\":\"update\",\"view\":"
                                + BlockJson.text(notServed().asModal()) + "}");
    }

    Response directMessage(Member member, String channel, String eventId, @Nullable String text) {
        return served.serves(member.workspace())
                ? new CommandRouter(routes, render, presenter, share(commands, member.workspace()), shares, slowActions)
                        .handleDirect(member, channel, eventId, text)
                : Response.ok();
    }

    Response home(Member member) {
        return served.serves(member.workspace())
                ? new HomeRouter(routes, render, presenter, share(commands, member.workspace()), shares).refresh(member)
                : Response.ok();
    }

    void warmUp() {
        routes.warmUp().forEach(presenter::warmUp);
    }

    boolean isIdle() {
        // Late handlers pass work on to the other pools, and those to slow actions.
        return handlers.isIdle() && replies.isIdle() && commands.isIdle() && slowActions.isIdle();
    }

    @Override
    public void close() {
        handlers.close();
        commands.close();
        replies.close();
        slowActions.close();
    }

    private Workers share(Workers pool, String workspace) {
        return pool.of(workspace, dropped::increment);
    }

    private Card notServed() {
        return render.card(served.notServed());
    }
}
