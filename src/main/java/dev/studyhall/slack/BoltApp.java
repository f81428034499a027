package dev.studyhall.slack;

import com.slack.api.bolt.App;
import com.slack.api.bolt.AppConfig;
import com.slack.api.bolt.middleware.Middleware;
import com.slack.api.bolt.middleware.builtin.SSLCheck;
import com.slack.api.bolt.response.Response;
import com.slack.api.model.event.AppHomeOpenedEvent;
import dev.studyhall.domain.Member;
import dev.studyhall.slack.api.Installation;
import dev.studyhall.slack.api.SlackApi;
import dev.studyhall.slack.api.SlackFiles;
import dev.studyhall.slack.kit.Voice;
import dev.studyhall.slack.route.ClickRouter;
import dev.studyhall.slack.route.CommandRouter;
import dev.studyhall.slack.route.Errands;
import dev.studyhall.slack.route.FormRouter;
import dev.studyhall.slack.route.HomeRouter;
import dev.studyhall.slack.route.Presenter;
import dev.studyhall.slack.route.Routes;
import dev.studyhall.slack.route.Workers;
import dev.studyhall.slack.transport.SignedRequests;
import dev.studyhall.slack.transport.SocketConnection;
import dev.studyhall.study.Study;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The Bolt app, with every command, click and form routed to the features. */
public final class BoltApp implements AutoCloseable {
    private static final Pattern ANY = Pattern.compile(".*", Pattern.DOTALL);

    private final SlackApi api;
    private final App app;

    // Apart, so that a burst of breakdowns does not keep a command waiting.
    private final Workers replies = new Workers(64);
    private final Workers commands = new Workers(16);
    private final Errands errands;

    public BoltApp(SlackApi api, Installation installation, Study study, Voice voice, Presenter presenter) {
        this.api = api;
        errands = new Errands(presenter, voice);
        Routes routes = Features.of(study, new SlackFiles(api), voice);
        CommandRouter commandRouter = new CommandRouter(routes, voice, presenter, commands);
        ClickRouter clickRouter = new ClickRouter(routes, voice, presenter, replies, errands);
        FormRouter formRouter = new FormRouter(routes, voice, presenter, commands, errands);

        // Bolt would otherwise fill these in from the environment.
        AppConfig config = AppConfig.builder()
                .slack(api.slack())
                .singleTeamBotToken(api.token())
                .signingSecret(null)
                .clientId(null)
                .clientSecret(null)
                .appInitializersEnabled(false)
                .allEventsApiAutoAckEnabled(true)
                .build();
        // None of Bolt's default middleware: the transports verify, and the installation is known.
        app = new App(config, new ArrayList<Middleware>(List.of(new SSLCheck(null))));
        String workspace = installation.workspace();
        app.command(ANY, (request, context) -> commandRouter.handle(workspace, request.getPayload()));
        app.blockAction(ANY, (request, context) -> clickRouter.handle(workspace, request.getPayload()));
        app.viewSubmission(ANY, (request, context) -> formRouter.handle(workspace, request.getPayload()));
        HomeRouter homeRouter = new HomeRouter(routes, voice, presenter, commands);
        app.event(
                AppHomeOpenedEvent.class,
                (payload, context) -> "home".equals(payload.getEvent().getTab())
                        ? homeRouter.refresh(
                                new Member(workspace, payload.getEvent().getUser()))
                        : Response.ok());
        app.viewClosed(
                ANY,
                (request, context) -> homeRouter.refresh(
                        new Member(workspace, request.getPayload().getUser().getId())));
        app.start();
    }

    public SignedRequests overHttp(String signingSecret, Clock clock) {
        return new SignedRequests(app, signingSecret, clock);
    }

    public SocketConnection overSocket(String appToken) {
        return new SocketConnection(app, api, appToken);
    }

    /** Whether every reply to an acknowledged request has been sent. */
    public boolean isIdle() {
        return replies.isIdle() && commands.isIdle() && errands.isIdle();
    }

    @Override
    public void close() {
        commands.close();
        replies.close();
        errands.close();
        app.stop();
    }
}
