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
    private final Platform shared;

    WebApi(Platform shared) {
        this.shared = shared;
    }

    /** The Web API refuses with a 200, whereas any other URL uses the status. */
    static int errorStatus(String method, String error) {
        if (Addressed.isWebApi(method)) {
            return 200;
        }
        return error.endsWith("_url") || error.equals("file_not_found") ? 404 : 400;
    }

    HttpFront.Plan plan(Inbound inbound) {
        if (inbound.path().equals(ConsentPage.PATH)) {
            return new HttpFront.Plan(Duration.ZERO, () -> ConsentPage.answer(shared, inbound));
        }
        Addressed request = Addressed.of(inbound, shared);
        Faults faults = request.workspace().map(Workspace::faults).orElse(shared.faults);
        Optional<CompletableFuture<Void>> hold = faults.nextHold(request.method());
        hold.ifPresent(future -> shared.activity.changed());
        return new HttpFront.Plan(hold.orElse(null), faults.nextDelay(request.method()), () -> answer(request, faults));
    }

    private Outbound answer(Addressed request, Faults faults) {
        String channel = request.args().path("channel").asText();
        Faults.Failure failure = faults.nextFailure(request.method(), channel).orElse(null);
        if (failure != null && !failure.afterWork()) {
            log(request, failure.error(), false);
            return failure.reply();
        }
        Outbound reply;
        String error = null;
        try {
            reply = dispatch(request);
        } catch (Refusal rejection) {
            if (rejection.isViolation()) {
                shared.activity.recordViolation(request.method() + ": " + rejection.getMessage());
            }
            error = rejection.error();
            reply = request.method().equals(Faults.DOWNLOAD) && !error.equals("file_not_found")
                    ? FileMethods.SIGN_IN_PAGE
                    : new Outbound(errorStatus(request.method(), error), headers(request), rejection.json());
        }
        log(request, failure == null ? error : failure.error(), error == null);
        return failure == null ? reply : failure.reply();
    }

    private Outbound dispatch(Addressed request) {
        if (!request.readable()) {
            throw Refusal.violation("invalid_form_data", "the body is neither a form nor a JSON object");
        }
        Inbound inbound = request.inbound();
        return switch (request.method()) {
            case Addressed.RESPONSE_URL ->
                ok(request, requireWorkspaceInUrl(request).responseUrls.respond(inbound.path(), request.args()));
            case Faults.UPLOAD -> requireWorkspaceInUrl(request).methods.upload(inbound.path(), inbound.upload());
            case Faults.DOWNLOAD -> {
                Workspace reader = authenticate(request.token());
                if (!request.workspace().equals(Optional.of(reader))) {
                    throw Refusal.of("invalid_auth", "the file is another workspace's");
                }
                yield reader.methods.download(inbound.path());
            }
            case "oauth.v2.access" -> ok(request, shared.oauth.exchange(inbound));
            case "apps.connections.open" -> {
                checkToken(request.token(), true);
                yield ok(request, Json.object().put("url", shared.sockets.url()));
            }
            default -> ok(request, authenticate(request.token()).methods.call(request.method(), request.args()));
        };
    }

    private Workspace authenticate(String botToken) {
        checkToken(botToken, false);
        Workspace workspace = shared.issuerOf(botToken).orElseThrow();
        workspace.installation.authenticate(botToken);
        return workspace;
    }

    private void checkToken(String token, boolean needsAppToken) {
        if (token.isEmpty()) {
            throw Refusal.violation("not_authed", "no token was sent");
        }
        boolean isAppToken = token.equals(shared.app.token);
        if (!isAppToken && shared.issuerOf(token).isEmpty()) {
            throw Refusal.of("invalid_auth", "the sandbox did not issue the token");
        }
        if (isAppToken != needsAppToken) {
            throw Refusal.of(
                    "not_allowed_token_type", "the method takes the " + (needsAppToken ? "app" : "bot") + " token");
        }
    }

    private void log(Addressed request, @Nullable String error, boolean accepted) {
        String teamId = request.workspace().map(Workspace::teamId).orElse("");
        shared.activity.recordCall(
                new Call(request.method(), request.args(), error, accepted, shared.clock.instant(), teamId));
    }

    private static Workspace requireWorkspaceInUrl(Addressed request) {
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
