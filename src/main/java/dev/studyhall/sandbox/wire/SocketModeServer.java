package dev.studyhall.sandbox.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.java_websocket.WebSocket;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.server.WebSocketServer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Socket Mode. Envelopes go to the open connections in turn; the library answers pings. */
public final class SocketModeServer implements Transport, AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(SocketModeServer.class);
    private static final int MAX_CONNECTIONS = 10;
    private static final int MAX_ACK_BYTES = 20_480;

    private record PendingAck(WebSocket socket, CompletableFuture<DeliveryResult> result) {}

    private final String link = "/link/?ticket=" + UUID.randomUUID();
    private final List<WebSocket> openSockets = new CopyOnWriteArrayList<>();
    private final Map<String, PendingAck> pendingAcks = new ConcurrentHashMap<>();
    private final AtomicLong envelopes = new AtomicLong();
    private final CompletableFuture<Boolean> started = new CompletableFuture<>();
    private final Listener server = new Listener();
    private final String appId;
    private final Runnable onChange;
    private final Consumer<String> onViolation;

    public SocketModeServer(String appId, Runnable onChange, Consumer<String> onViolation) {
        this.appId = appId;
        this.onChange = onChange;
        this.onViolation = onViolation;
        server.setDaemon(true);
        server.setTcpNoDelay(true);
        server.start();
        started.join();
    }

    public String url() {
        return "ws://" + Loopback.HOST + ":" + server.getPort() + link;
    }

    public int connections() {
        return openSockets.size();
    }

    @Override
    public DeliveryResult deliver(EventDelivery delivery) throws InterruptedException {
        List<WebSocket> sockets = List.copyOf(openSockets);
        long number = envelopes.incrementAndGet();
        String id = "envelope-" + number;
        String envelope = envelope(id, delivery).toString();
        for (int i = 0; i < sockets.size(); i++) {
            WebSocket socket = sockets.get(Math.floorMod(number + i, sockets.size()));
            PendingAck pending = new PendingAck(socket, new CompletableFuture<>());
            pendingAcks.put(id, pending);
            try {
                socket.send(envelope);
                return pending.result().get(ACK_WINDOW.toMillis(), TimeUnit.MILLISECONDS);
            } catch (WebsocketNotConnectedException closed) {
                openSockets.remove(socket);
            } catch (TimeoutException | ExecutionException e) {
                return DeliveryResult.withoutBody(DeliveryResult.TIMED_OUT);
            } finally {
                pendingAcks.remove(id);
            }
        }
        return DeliveryResult.withoutBody(DeliveryResult.UNREACHABLE);
    }

    /** Cuts every connection without a message, as a failing network does. */
    public void drop() {
        List.copyOf(openSockets).forEach(socket -> socket.closeConnection(CloseFrame.ABNORMAL_CLOSE, "Cut on purpose"));
    }

    /** Sends no more envelopes over the present connections, and closes them once pending acks have timed out. */
    public void disconnect(String reason) {
        ObjectNode message = Json.object().put("type", "disconnect").put("reason", reason);
        for (WebSocket socket : List.copyOf(openSockets)) {
            openSockets.remove(socket);
            server.broadcast(message.toString(), List.of(socket));
            CompletableFuture.delayedExecutor(ACK_WINDOW.toMillis(), TimeUnit.MILLISECONDS)
                    .execute(socket::close);
        }
    }

    @Override
    public void close() {
        try {
            server.stop(100);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static ObjectNode envelope(String id, EventDelivery delivery) {
        boolean acceptsPayload = delivery.kind() == Kind.SLASH_COMMANDS
                || delivery.payload().path("type").asText().equals("view_submission");
        ObjectNode envelope = Json.object()
                .put("envelope_id", id)
                .put("type", delivery.kind().name().toLowerCase(Locale.ROOT))
                .put("accepts_response_payload", acceptsPayload);
        if (delivery.kind() == Kind.EVENTS_API) {
            envelope.put("retry_attempt", delivery.retry()).put("retry_reason", delivery.retry() == 0 ? "" : "timeout");
        }
        return envelope.set("payload", delivery.payload());
    }

    private final class Listener extends WebSocketServer {
        Listener() {
            super(Loopback.freePort(), 1);
        }

        @Override
        public void onStart() {
            started.complete(true);
        }

        @Override
        public void onOpen(WebSocket socket, ClientHandshake handshake) {
            if (!handshake.getResourceDescriptor().startsWith(link) || openSockets.size() >= MAX_CONNECTIONS) {
                socket.close(CloseFrame.POLICY_VALIDATION, "Unknown ticket, or too many connections");
                return;
            }
            ObjectNode hello = Json.object().put("type", "hello").put("num_connections", openSockets.size() + 1);
            hello.putObject("connection_info").put("app_id", appId);
            socket.send(hello.toString());
            openSockets.add(socket);
            onChange.run();
        }

        @Override
        public void onMessage(WebSocket socket, String text) {
            JsonNode ack = Json.parse(text);
            if (!ack.path("envelope_id").isTextual()) {
                onViolation.accept("Socket Mode: a message without envelope_id: " + text);
                return;
            }
            PendingAck pending = pendingAcks.get(ack.path("envelope_id").asText());
            int bytes = text.getBytes(UTF_8).length;
            if (bytes > MAX_ACK_BYTES) {
                onViolation.accept(
                        "Socket Mode: an ack of " + bytes + " bytes was dropped; the most is " + MAX_ACK_BYTES);
            } else if (pending != null) {
                JsonNode body = ack.hasNonNull("payload") ? ack.path("payload") : Json.object();
                pending.result().complete(new DeliveryResult(200, body));
            }
        }

        /** After an orderly close, an ack may still come over another connection. After a crash, none will. */
        @Override
        public void onClose(WebSocket socket, int code, String reason, boolean remote) {
            openSockets.remove(socket);
            if (code == CloseFrame.ABNORMAL_CLOSE) {
                pendingAcks.values().stream()
                        .filter(pending -> pending.socket().equals(socket))
                        .forEach(pending ->
                                pending.result().complete(DeliveryResult.withoutBody(DeliveryResult.UNREACHABLE)));
            }
            onChange.run();
        }

        @Override
        public void onError(@Nullable WebSocket socket, Exception error) {
            if (!started.completeExceptionally(error)) {
                log.debug("A Socket Mode connection failed", error);
            }
        }
    }
}
