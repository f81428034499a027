package dev.studyhall.platform.slack.transport;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.studyhall.platform.slack.api.SlackApi;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import okhttp3.Response;
import okhttp3.WebSocket;
import okhttp3.WebSocketListener;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One Socket Mode connection. */
final class SocketSession extends WebSocketListener {
    private static final Logger LOG = LoggerFactory.getLogger(SocketSession.class);
    private static final int OPEN_SECONDS = 10;
    private static final int CLOSE_SECONDS = 2;
    private static final int NORMAL_CLOSURE = 1000;

    private final BiConsumer<SocketSession, JsonObject> envelopes;
    private final CompletableFuture<Boolean> greeted = new CompletableFuture<>();
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private final CompletableFuture<Void> ending = new CompletableFuture<>();
    private volatile @Nullable WebSocket connected;

    SocketSession(BiConsumer<SocketSession, JsonObject> envelopes) {
        this.envelopes = envelopes;
    }

    /** Connects, and returns whether Slack said hello. */
    boolean open(SlackApi api, String url) {
        WebSocket socket = api.openSocket(url, this);
        boolean open =
                greeted.completeOnTimeout(false, OPEN_SECONDS, TimeUnit.SECONDS).join();
        if (!open) {
            socket.cancel();
        }
        return open;
    }

    boolean isOpen() {
        return connected != null && !isClosed();
    }

    boolean isClosed() {
        return closed.isDone();
    }

    /** Returns false when the session is not open. */
    boolean send(String text) {
        WebSocket socket = connected;
        return socket != null && socket.send(text);
    }

    /** Done when the session is lost, or Slack announces that it will close it. Until it does, the session still works. */
    CompletableFuture<Void> ending() {
        return ending;
    }

    /** Closes, and waits a moment for the acknowledgements that are still queued to leave. */
    void disconnect() {
        WebSocket socket = connected;
        if (socket != null) {
            socket.close(NORMAL_CLOSURE, null);
            closed.completeOnTimeout(false, CLOSE_SECONDS, TimeUnit.SECONDS).join();
            socket.cancel();
        }
    }

    @Override
    public void onOpen(WebSocket socket, Response response) {
        connected = socket;
    }

    @Override
    public void onMessage(WebSocket socket, String text) {
        JsonObject message = JsonParser.parseString(text).getAsJsonObject();
        if (message.has("envelope_id")) {
            envelopes.accept(this, message);
        } else if (message.get("type").getAsString().equals("hello")) {
            greeted.complete(true);
        } else if (message.get("type").getAsString().equals("disconnect")) {
            ending.complete(null);
        }
    }

    @Override
    public void onClosing(WebSocket socket, int code, String reason) {
        socket.close(NORMAL_CLOSURE, null);
        end();
    }

    /** Logs the class alone, since a message could hold the address with its ticket. */
    @Override
    public void onFailure(WebSocket socket, Throwable failure, @Nullable Response response) {
        if (!isClosed()) {
            LOG.warn("Socket Mode error: {}", failure.getClass().getSimpleName());
        }
        end();
    }

    private void end() {
        greeted.complete(false);
        closed.complete(true);
        ending.complete(null);
    }
}
