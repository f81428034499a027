package dev.studyhall.sandbox.wire;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.io.EofException;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The HTTP server. A delayed request waits on a timer, so hundreds of them hold no thread. */
public final class SandboxHttpServer implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(SandboxHttpServer.class);

    private final QueuedThreadPool threads = new QueuedThreadPool(32, 2);
    private final Server server = new Server(threads);
    private final ServerConnector connector = new ServerConnector(server, 1, 1);

    /** The answer is computed once {@code hold} completes, or after the delay if there is no hold. */
    public record Plan(@Nullable CompletionStage<?> hold, Duration delay, Supplier<OutgoingResponse> answer) {
        public Plan(Duration delay, Supplier<OutgoingResponse> answer) {
            this(null, delay, answer);
        }
    }

    public SandboxHttpServer(Function<IncomingRequest, Plan> planner) {
        threads.setName("sandbox-http");
        threads.setDaemon(true);
        connector.setHost(Loopback.HOST);
        connector.setAcceptQueueSize(4096);
        connector.setIdleTimeout(Duration.ofMinutes(10).toMillis());
        server.addConnector(connector);
        server.setHandler(new Handler.Abstract() {
            @Override
            public boolean handle(Request request, Response response, Callback callback) throws IOException {
                Plan plan = planner.apply(read(request));
                Runnable work = () -> respond(plan.answer(), response, callback);
                if (plan.hold() != null) {
                    plan.hold().thenRunAsync(work, threads);
                } else if (plan.delay().isZero()) {
                    work.run();
                } else {
                    connector.getScheduler().schedule(() -> threads.execute(work), plan.delay());
                }
                return true;
            }
        });
        LifeCycle.start(server);
    }

    public String origin() {
        return "http://" + Loopback.HOST + ":" + connector.getLocalPort();
    }

    @Override
    public void close() {
        LifeCycle.stop(server);
    }

    private static IncomingRequest read(Request request) throws IOException {
        Map<String, String> headers = new HashMap<>();
        request.getHeaders().forEach(field -> headers.put(field.getLowerCaseName(), field.getValue()));
        return new IncomingRequest(
                request.getHttpURI().getPath(),
                Objects.toString(request.getHttpURI().getQuery(), ""),
                headers,
                Content.Source.asByteBuffer(request));
    }

    private static void respond(Supplier<OutgoingResponse> answer, Response response, Callback callback) {
        try {
            OutgoingResponse outbound = answer.get();
            if (outbound.cutsConnection()) {
                response.getRequest()
                        .getConnectionMetaData()
                        .getConnection()
                        .getEndPoint()
                        .close();
                callback.failed(new EofException("Cut on purpose"));
                return;
            }
            response.setStatus(outbound.status());
            response.getHeaders().put(HttpHeader.CONTENT_TYPE, outbound.contentType());
            outbound.headers().forEach(response.getHeaders()::put);
            response.write(true, outbound.content().duplicate(), callback);
        } catch (RuntimeException e) {
            log.error("The sandbox failed to answer a request", e);
            callback.failed(e);
        }
    }
}
