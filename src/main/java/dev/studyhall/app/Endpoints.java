package dev.studyhall.app;

import dev.studyhall.features.install.OAuthApp;
import dev.studyhall.features.install.slack.InstallFlow;
import dev.studyhall.platform.database.DatabaseException;
import dev.studyhall.platform.database.Health;
import dev.studyhall.platform.slack.transport.HttpReply;
import dev.studyhall.platform.slack.transport.SignedRequests;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.eclipse.jetty.http.HttpCookie;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Fields;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The routes of {@code serve}. All are added before the server starts. */
public final class Endpoints extends Handler.Abstract {
    public static final String SLACK_EVENTS = "/slack/events";
    static final HttpReply NOT_FOUND = HttpReply.text(404, "Not found.");

    private static final Logger LOG = LoggerFactory.getLogger(Endpoints.class);
    private static final int MAX_BODY = 1_000_000;

    private interface Route {
        HttpReply answer(Request request) throws Exception;
    }

    private final Map<String, Route> routes = new HashMap<>();
    private final Metrics metrics;

    Endpoints(Metrics metrics) {
        this.metrics = metrics;
        routes.put("/healthz", request -> HttpReply.text(200, "ok"));
        routes.put("/metrics", request -> metrics.scrape(request.getHeaders().get(HttpHeader.AUTHORIZATION)));
    }

    void addReadiness(Health database, BooleanSupplier slack) {
        routes.put("/readyz", request -> {
            Optional<DatabaseException.Reason> problem = database.problem();
            if (problem.isPresent()) {
                return HttpReply.text(503, problem.get().sentence());
            }
            return slack.getAsBoolean()
                    ? HttpReply.text(200, "ok")
                    : HttpReply.text(503, "Slack is out of reach, or has revoked the token.");
        });
    }

    void add(SignedRequests slack) {
        routes.put(SLACK_EVENTS, request -> signed(request, slack));
    }

    void add(InstallFlow install) {
        routes.put(OAuthApp.INSTALL, request -> browsed(request, install::begin));
        routes.put(OAuthApp.REDIRECT, request -> browsed(request, install::finish));
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        HttpReply reply = answer(request);
        response.setStatus(reply.status());
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, reply.contentType());
        reply.headers().forEach(response.getHeaders()::put);
        Content.Sink.write(response, true, reply.body(), callback);
        return true;
    }

    private HttpReply answer(Request request) throws Exception {
        try {
            return routes.getOrDefault(Request.getPathInContext(request), unknown -> NOT_FOUND)
                    .answer(request);
        } catch (RuntimeException failure) {
            // Jetty would log the query, and show the failure to the sender.
            LOG.error("A request failed", failure);
            return HttpReply.text(503, "That could not be done just now.");
        }
    }

    private HttpReply signed(Request request, SignedRequests slack) throws Exception {
        if (!request.getMethod().equals("POST")) {
            return HttpReply.text(405, "Slack sends POST requests here.").with("Allow", "POST");
        }
        // Read up to the limit even when the header already says too much: a sender cut off mid-body sees no reply.
        byte[] body = Content.Source.asInputStream(request).readNBytes(MAX_BODY + 1);
        if (body.length > MAX_BODY) {
            return HttpReply.text(413, "A request can be at most 1 MB.");
        }
        HttpReply reply = slack.handle(
                request.getHeaders().get("X-Slack-Request-Timestamp"),
                request.getHeaders().get("X-Slack-Signature"),
                body);
        if (reply.status() == 200) {
            metrics.acknowledgements().record(System.nanoTime() - request.getBeginNanoTime(), TimeUnit.NANOSECONDS);
        }
        return reply;
    }

    private static HttpReply browsed(
            Request request, BiFunction<Map<String, String>, Map<String, String>, HttpReply> page) {
        if (!request.getMethod().equals("GET")) {
            return HttpReply.text(405, "Open this address in a browser.").with("Allow", "GET");
        }
        return page.apply(
                query(request),
                Request.getCookies(request).stream()
                        .collect(
                                Collectors.toMap(HttpCookie::getName, HttpCookie::getValue, (first, second) -> first)));
    }

    private static Map<String, String> query(Request request) {
        try {
            return Request.extractQueryParameters(request).stream()
                    .collect(Collectors.toMap(Fields.Field::getName, Fields.Field::getValue));
        } catch (RuntimeException malformed) {
            // Not logged, since the message can quote a code.
            return Map.of();
        }
    }
}
