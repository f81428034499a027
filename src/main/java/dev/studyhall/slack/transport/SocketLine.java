package dev.studyhall.slack.transport;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.net.ProxySelector;
import java.net.URI;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.java_websocket.client.WebSocketClient;
import org.java_websocket.handshake.ServerHandshake;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One Socket Mode connection. */
final class SocketLine extends WebSocketClient {
    private static final Logger LOG = LoggerFactory.getLogger(SocketLine.class);
    private static final int PING_SECONDS = 15;
    private static final int OPEN_SECONDS = 10;
    private static final int CLOSE_SECONDS = 2;

    private final BiConsumer<SocketLine, JsonObject> envelopes;
    private final CompletableFuture<Boolean> greeted = new CompletableFuture<>();
    private final CompletableFuture<Boolean> hungUp = new CompletableFuture<>();
    private final CompletableFuture<Void> ending = new CompletableFuture<>();

    SocketLine(String url, BiConsumer<SocketLine, JsonObject> envelopes) {
        super(URI.create(url));
        this.envelopes = envelopes;
        setTcpNoDelay(true);
        setConnectionLostTimeout(PING_SECONDS);
        setProxy(ProxySelector.getDefault()
                .select(URI.create(url.replaceFirst("^ws", "http")))
                .get(0));
    }

    /** Connects, and returns whether Slack said hello. */
    boolean open() {
        connect();
        boolean open =
                greeted.completeOnTimeout(false, OPEN_SECONDS, TimeUnit.SECONDS).join();
        if (!open) {
            close();
        }
        return open;
    }

    /** Done when the line is lost, or Slack announces that it will close it. Until it does, the line still works. */
    CompletableFuture<Void> ending() {
        return ending;
    }

    /** Closes, and waits a moment for the acknowledgements that are still queued to leave. */
    void hangUp() {
        boolean wasOpen = isOpen();
        close();
        if (wasOpen) {
            hungUp.completeOnTimeout(false, CLOSE_SECONDS, TimeUnit.SECONDS).join();
        }
    }

    @Override
    public void onOpen(ServerHandshake handshake) {
        LOG.debug("Connected; waiting for hello");
    }

    @Override
    public void onMessage(String text) {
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
    public void onClose(int code, String reason, boolean remote) {
        greeted.complete(false);
        hungUp.complete(true);
        ending.complete(null);
    }

    /** The class alone, since a message could hold the address with its ticket. */
    @Override
    public void onError(Exception failure) {
        LOG.warn("Socket Mode error: {}", failure.getClass().getSimpleName());
    }
}
