package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.wire.HttpFront;
import dev.studyhall.sandbox.wire.Inbound;
import dev.studyhall.sandbox.wire.Json;
import dev.studyhall.sandbox.wire.Outbound;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Takes each request from the app through faults, authentication and its method, and records the outcome. */
final class WebApi {
    private final Platform platform;

    WebApi(Platform platform) {
        this.platform = platform;
    }

    /** The Web API refuses with a 200, whereas any other URL uses the status. */
    static int refusalStatus(String method, String error) {
        if (Addressed.isWebApi(method)) {
            return 200;
        }
        return error.endsWith("_url") || error.equals("file_not_found") ? 404 : 400;
    }

    HttpFront.Plan plan(Inbound inbound) {
        if (inbound.path().equals(ConsentPage.PATH)) {
            return new HttpFront.Plan(Duration.ZERO, () -> ConsentPage.answer(platform, inbound));
        }
        Addressed request = Addressed.of(inbound, platform);
        Faults faults = request.workspace().map(Workspace::faults).orElse(platform.faults);
        Optional<CompletableFuture<Void>> gate = faults.nextGate(request.method());
        gate.ifPresent(shut -> platform.journal.changed());
        return new HttpFront.Plan(gate.orElse(null), faults.nextDelay(request.method()), () -> answer(request, faults));
    }

    private Outbound answer(Addressed request, Faults faults) {
        Faults.Mishap mishap = faults.nextMishap(
                        request.method(), request.args().path("channel").asText())
                .orElse(null);
        if (mishap != null && !mishap.afterWork()) {
            log(request, mishap.error(), false);
            return mishap.reply();
        }
        Outbound reply;
        String error = null;
        try {
            reply = work(request);
        } catch (Refusal refusal) {
            if (refusal.isViolation()) {
                platform.journal.violated(request.method() + ": " + refusal.getMessage());
            }
            error = refusal.error();
            reply = request.method().equals(Faults.DOWNLOAD) && !error.equals("file_not_found")
                    ? FileMethods.SIGN_IN_PAGE
                    : new Outbound(refusalStatus(request.method(), error), headers(request), refusal.json());
        }
        log(request, mishap == null ? error : mishap.error(), error == null);
        return mishap == null ? reply : mishap.reply();
    }

    private Outbound work(Addressed request) {
        if (!request.readable()) {
            throw Refusal.violation("invalid_form_data", "the body is neither a form nor a JSON object");
        }
        Inbound inbound = request.inbound();
        return switch (request.method()) {
            case Addressed.RESPONSE_URL ->
                ok(request, namedByUrl(request).responseUrls.respond(inbound.path(), request.args()));
            case Faults.UPLOAD -> namedByUrl(request).methods.upload(inbound.path(), inbound.upload());
            case Faults.DOWNLOAD -> {
                Workspace reader = authenticate(request.token());
                if (!request.workspace().equals(Optional.of(reader))) {
                    throw Refusal.of("invalid_auth", "the file is another workspace's");
                }
                yield reader.methods.download(inbound.path());
            }
            case "oauth.v2.access" -> ok(request, platform.oauth.exchange(inbound));
            case "apps.connections.open" -> {
                checkToken(request.token(), true);
                yield ok(request, Json.object().put("url", platform.sockets.url()));
            }
            default -> ok(request, authenticate(request.token()).methods.call(request.method(), request.args()));
        };
    }

    private Workspace authenticate(String botToken) {
        checkToken(botToken, false);
        Workspace workspace = platform.issuerOf(botToken).orElseThrow();
        workspace.installation.authenticate(botToken);
        return workspace;
    }

    private void checkToken(String token, boolean needsAppToken) {
        if (token.isEmpty()) {
            throw Refusal.violation("not_authed", "no token was sent");
        }
        boolean isAppToken = token.equals(platform.app.token);
        if (!isAppToken && platform.issuerOf(token).isEmpty()) {
            throw Refusal.of("invalid_auth", "the sandbox did not issue the token");
        }
        if (isAppToken != needsAppToken) {
            throw Refusal.of(
                    "not_allowed_token_type", "the method takes the " + (needsAppToken ? "app" : "bot") + " token");
        }
    }

    private void log(Addressed request, @Nullable String error, boolean accepted) {
        String teamId = request.workspace().map(Workspace::teamId).orElse("");
        platform.journal.called(
                new Call(request.method(), request.args(), error, accepted, platform.clock.instant(), teamId));
    }

    private static Workspace namedByUrl(Addressed request) {
        return request.workspace()
                .orElseThrow(() -> Refusal.violation("invalid_url", "the sandbox did not issue this URL"));
    }

    private static Outbound ok(Addressed request, ObjectNode result) {
        return new Outbound(200, headers(request), result.put("ok", true));
    }

    private static Map<String, String> headers(Addressed request) {
        return request.workspace()
                .map(it -> Map.of("x-oauth-scopes", String.join(",", it.installation.scopes())))
                .orElse(Map.of());
    }
}
