package dev.studyhall.app;

import dev.studyhall.platform.OperatorException;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.LocalConnector;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Jetty on one port. The port is taken at once, so that a busy one is reported before anything slow is started. */
public final class WebServer implements AutoCloseable {
    private static final int THREADS = 128;
    private static final int BACKLOG = 1_024;
    private static final Duration DRAIN = Duration.ofSeconds(5);

    private final Server server = new Server(new QueuedThreadPool(THREADS));
    private final ServerConnector connector;
    private final URI address;

    public WebServer(String host, int port) {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        connector = new ServerConnector(server, new HttpConnectionFactory(http));
        connector.setHost(host);
        connector.setPort(port);
        connector.setAcceptQueueSize(BACKLOG);
        connector.setShutdownIdleTimeout(50);
        server.addConnector(connector);
        server.setStopTimeout(DRAIN.toMillis());
        try {
            connector.open();
            address = new URI("http", null, host, connector.getLocalPort(), null, null, null);
        } catch (IOException | URISyntaxException unavailable) {
            throw new OperatorException(
                    "Cannot listen on " + host + ":" + port + ". If another program has the port, stop it or set PORT;"
                            + " if the address is not this machine's, set STUDYHALL_HOST, like 127.0.0.1.",
                    unavailable);
        }
    }

    public void start(Handler handler) {
        server.setHandler(new GracefulHandler(handler));
        try {
            server.start();
        } catch (Exception failure) {
            throw new IllegalStateException("The HTTP server did not start", failure);
        }
    }

    /** Sends itself one request from memory, which loads all that serving one needs. */
    void warmUp() {
        LocalConnector local = new LocalConnector(server);
        try {
            local.start();
            local.getResponse("POST /healthz HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1\r\n\r\n1");
            local.stop();
        } catch (Exception failure) {
            throw new IllegalStateException(failure);
        }
    }

    public URI address() {
        return address;
    }

    @Override
    public void close() {
        try {
            server.stop();
        } catch (Exception failure) {
            throw new IllegalStateException("The HTTP server did not stop", failure);
        } finally {
            connector.close();
        }
    }
}
