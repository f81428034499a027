package dev.studyhall.platform.slack.transport;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.slack.api.bolt.App;
import com.slack.api.bolt.request.Request;
import com.slack.api.bolt.response.Response;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.slack.api.Result;
import dev.studyhall.platform.slack.api.SlackApi;
import dev.studyhall.platform.slack.api.Tokens;
import dev.studyhall.platform.slack.route.Workers;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Slack over Socket Mode. When Slack asks for a new connection, as it does every few hours, the old one stays open to
 * acknowledge what came in on it. The SDK's client closes it first and loses those taps, and stops reconnecting for
 * good once Slack has answered an attempt with an error, so it is not used.
 */
public final class SocketConnection implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(SocketConnection.class);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(1);

    private final App app;
    private final SlackApi api;
    private final String appToken;
    private final PayloadParser parser;
    private final Timer acknowledgements;
    private final Workers handlers = new Workers(64);
    private final List<SocketSession> sessions = new CopyOnWriteArrayList<>();
    private final Thread reconnector;

    public SocketConnection(App app, SlackApi api, String appToken, Timer acknowledgements) {
        this.app = app;
        this.acknowledgements = acknowledgements;
        this.api = api;
        this.appToken = appToken;
        this.parser = new PayloadParser(app.config());
        SocketSession first = open(Tokens.socketUrl(api, appToken))
                .orElseThrow(
                        () -> new OperatorException(
                                "The Socket Mode connection could not be opened. Check that the network lets WebSockets through."));
        reconnector = new Thread(() -> keepOpen(first), "socket-mode");
        reconnector.start();
    }

    public boolean isConnected() {
        return sessions.stream().anyMatch(SocketSession::isOpen);
    }

    /** Acknowledges what has been taken in, then disconnects. */
    @Override
    public void close() {
        reconnector.interrupt();
        handlers.close();
        sessions.forEach(SocketSession::disconnect);
    }

    private void keepOpen(SocketSession first) {
        try {
            for (SocketSession session = first; ; session = reopen()) {
                session.ending().get();
            }
        } catch (InterruptedException | ExecutionException stopping) {
            LOG.debug("No longer keeping Socket Mode open");
        }
    }

    private SocketSession reopen() throws InterruptedException {
        for (Duration pause = Duration.ofSeconds(1);
                ;
                pause = Collections.min(List.of(pause.multipliedBy(2), LONGEST_PAUSE))) {
            Result<String> address = Tokens.askForSocket(api, appToken);
            Optional<SocketSession> session = address.ok().flatMap(this::open);
            if (session.isPresent()) {
                if (Thread.interrupted()) {
                    session.get().disconnect();
                    throw new InterruptedException();
                }
                return session.get();
            }
            boolean refused = address.ok().isEmpty();
            LOG.warn(
                    "Socket Mode is down ({}), and will be tried again",
                    refused ? address.failure().error() : "no connection");
            Thread.sleep(Math.max(
                    pause.toMillis(), refused ? address.failure().retryAfter().toMillis() : 0));
        }
    }

    private Optional<SocketSession> open(String url) {
        sessions.removeIf(SocketSession::isClosed);
        SocketSession session = new SocketSession((from, envelope) -> {
            long arrival = System.nanoTime();
            handlers.run(() -> handle(from, envelope, arrival));
        });
        sessions.add(session);
        return session.open(api, url) ? Optional.of(session) : Optional.empty();
    }

    private void handle(SocketSession from, JsonObject envelope, long arrivalNanos) {
        parser.fromSocket(envelope.getAsJsonObject("payload"))
                .map(this::run)
                .filter(response -> response.getStatusCode() == 200)
                .ifPresent(response -> {
                    JsonObject ack = new JsonObject();
                    ack.add("envelope_id", envelope.get("envelope_id"));
                    if (response.getBody() != null) {
                        ack.add("payload", JsonParser.parseString(response.getBody()));
                    }
                    if (Stream.concat(Stream.of(from), sessions.stream())
                            .noneMatch(session -> session.send(ack.toString()))) {
                        LOG.warn("An acknowledgement found no open connection");
                    }
                    acknowledgements.record(System.nanoTime() - arrivalNanos, TimeUnit.NANOSECONDS);
                });
    }

    private Response run(Request<?> request) {
        try {
            return app.run(request);
        } catch (Exception failure) {
            throw new IllegalStateException("Bolt could not run a request", failure);
        }
    }
}
