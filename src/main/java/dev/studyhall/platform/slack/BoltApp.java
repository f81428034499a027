package dev.studyhall.platform.slack;

import com.slack.api.app_backend.events.payload.EventsApiPayload;
import com.slack.api.bolt.App;
import com.slack.api.bolt.AppConfig;
import com.slack.api.bolt.middleware.Middleware;
import com.slack.api.bolt.middleware.builtin.SSLCheck;
import com.slack.api.bolt.response.Response;
import com.slack.api.model.event.AppHomeOpenedEvent;
import com.slack.api.model.event.AppUninstalledEvent;
import com.slack.api.model.event.ChannelIdChangedEvent;
import com.slack.api.model.event.MessageEvent;
import com.slack.api.model.event.MessageFileShareEvent;
import com.slack.api.model.event.TokensRevokedEvent;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.slack.api.SlackApi;
import dev.studyhall.platform.slack.api.WorkspaceApi;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.route.Presenter;
import dev.studyhall.platform.slack.transport.SignedRequests;
import dev.studyhall.platform.slack.transport.SocketConnection;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The Bolt app, with every command, click, form and event routed. */
public final class BoltApp implements AutoCloseable {
    private static final Pattern ANY = Pattern.compile(".*", Pattern.DOTALL);

    private final SlackApi api;
    private final App app;
    private final RequestDispatcher dispatcher;
    private final UninstallEvents uninstalls;

    public BoltApp(
            WorkspaceApi calls,
            ServedWorkspaces served,
            Registry registry,
            Renderer render,
            Presenter presenter,
            MeterRegistry meters) {
        api = calls.connection();
        dispatcher = new RequestDispatcher(api, served, registry.routes(), render, presenter, meters);
        uninstalls = new UninstallEvents(served, calls);

        // Bolt would otherwise fill these in from the environment.
        AppConfig config = AppConfig.builder()
                .slack(api.slack())
                .singleTeamBotToken(null)
                .signingSecret(null)
                .clientId(null)
                .clientSecret(null)
                .appInitializersEnabled(false)
                .allEventsApiAutoAckEnabled(true)
                .build();
        // None of Bolt's default middleware: the transports verify, and the tenancy authorises.
        app = new App(config, new ArrayList<Middleware>(List.of(new SSLCheck(null))));
        app.command(ANY, (request, context) -> dispatcher.command(request.getPayload()));
        app.blockAction(ANY, (request, context) -> dispatcher.click(request.getPayload()));
        app.viewSubmission(ANY, (request, context) -> dispatcher.form(request.getPayload()));
        app.viewClosed(
                ANY,
                (request, context) -> dispatcher.home(new Member(
                        PayloadWorkspace.of(request.getPayload()),
                        request.getPayload().getUser().getId())));
        app.event(
                AppHomeOpenedEvent.class,
                (payload, context) -> "home".equals(payload.getEvent().getTab())
                        ? dispatcher.home(new Member(
                                PayloadWorkspace.of(payload), payload.getEvent().getUser()))
                        : Response.ok());
        // The bot's own messages come as events too.
        app.event(MessageEvent.class, (payload, context) -> {
            MessageEvent message = payload.getEvent();
            return message.getBotId() == null
                    ? written(payload, message.getUser(), message.getChannel(), message.getText())
                    : Response.ok();
        });
        app.event(MessageFileShareEvent.class, (payload, context) -> {
            MessageFileShareEvent share = payload.getEvent();
            boolean own = served.of(PayloadWorkspace.of(payload))
                    .filter(bot -> bot.userId().equals(share.getUser()))
                    .isPresent();
            return own ? Response.ok() : written(payload, share.getUser(), share.getChannel(), share.getText());
        });
        // These are acknowledged once stored, so that Slack sends again any that could not be.
        app.event(AppUninstalledEvent.class, (payload, context) -> departed(payload));
        app.event(TokensRevokedEvent.class, (payload, context) -> {
            List<String> bots = payload.getEvent().getTokens().getBot();
            return bots == null || bots.isEmpty() ? Response.ok() : departed(payload);
        });
        app.event(ChannelIdChangedEvent.class, (payload, context) -> {
            ChannelIdChangedEvent move = payload.getEvent();
            registry.all(ChannelMoveListener.class)
                    .forEach(listener -> listener.moved(
                            PayloadWorkspace.of(payload), move.getOldChannelId(), move.getNewChannelId()));
            return Response.ok();
        });
        app.start();
    }

    public SignedRequests overHttp(String signingSecret, Clock clock) {
        return new SignedRequests(app, signingSecret, clock);
    }

    public SocketConnection overSocket(String appToken, Timer acknowledgements) {
        return new SocketConnection(app, api, appToken, acknowledgements);
    }

    /** Runs the code of a burst without effect, so that its classes are loaded before members wait for that. */
    public void warmUp() {
        dispatcher.warmUp();
        SignedRequests.warmUp(app);
    }

    /** Whether every reply to an acknowledged request has been sent. */
    public boolean isIdle() {
        return dispatcher.isIdle();
    }

    @Override
    public void close() {
        dispatcher.close();
        app.stop();
    }

    /** Only a direct message is answered, whichever events the app has asked for. */
    private Response written(
            EventsApiPayload<?> payload, @Nullable String user, @Nullable String channel, @Nullable String text) {
        return user == null || channel == null || !channel.startsWith("D")
                ? Response.ok()
                : dispatcher.directMessage(
                        new Member(PayloadWorkspace.of(payload), user), channel, payload.getEventId(), text);
    }

    private Response departed(EventsApiPayload<?> payload) {
        uninstalls.reported(PayloadWorkspace.of(payload), Instant.ofEpochSecond(payload.getEventTime()));
        return Response.ok();
    }
}
