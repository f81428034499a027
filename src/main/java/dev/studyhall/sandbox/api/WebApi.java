package dev.studyhall.sandbox.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Call;
import dev.studyhall.sandbox.SharedState;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.faults.Faults;
import dev.studyhall.sandbox.install.ConsentPage;
import dev.studyhall.sandbox.wire.IncomingRequest;
import dev.studyhall.sandbox.wire.Json;
import dev.studyhall.sandbox.wire.OutgoingResponse;
import dev.studyhall.sandbox.wire.SandboxHttpServer;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Takes each request from the app through faults, authentication and its method, and records the outcome. */
public final class WebApi {
    private final SharedState shared;

    public WebApi(SharedState shared) {
        this.shared = shared;
    }

    /** The Web API refuses with a 200, whereas any other URL uses the status. */
    public static int errorStatus(String method, String error) {
        if (RoutedRequest.isWebApi(method)) {
            return 200;
        }
        return error.endsWith("_url") || error.equals("file_not_found") ? 404 : 400;
    }

    public SandboxHttpServer.Plan plan(IncomingRequest inbound) {
        if (inbound.path().equals(ConsentPage.PATH)) {
            return new SandboxHttpServer.Plan(Duration.ZERO, () -> ConsentPage.answer(shared, inbound));
        }
        RoutedRequest request = RoutedRequest.of(inbound, shared);
        Faults faults = request.workspace().map(Workspace::faults).orElse(shared.faults);
        Optional<CompletableFuture<Void>> hold = faults.nextHold(request.method());
        hold.ifPresent(future -> shared.activity.changed());
        return new SandboxHttpServer.Plan(
                hold.orElse(null), faults.nextDelay(request.method()), () -> answer(request, faults));
    }

    private OutgoingResponse answer(RoutedRequest request, Faults faults) {
        String channel = request.args().path("channel").asText();
        Faults.Failure failure = faults.nextFailure(request.method(), channel).orElse(null);
        if (failure != null && !failure.afterWork()) {
            log(request, failure.error(), false);
            return failure.reply();
        }
        OutgoingResponse reply;
        String error = null;
        try {
            reply = dispatch(request);
        } catch (SlackErrorException rejection) {
            if (rejection.isViolation()) {
                shared.activity.recordViolation(request.method() + ": " + rejection.getMessage());
            }
            error = rejection.error();
            reply = request.method().equals(Faults.DOWNLOAD) && !error.equals("file_not_found")
                    ? FileMethods.SIGN_IN_PAGE
                    : new OutgoingResponse(errorStatus(request.method(), error), headers(request), rejection.json());
        }
        log(request, failure == null ? error : failure.error(), error == null);
        return failure == null ? reply : failure.reply();
    }

    private OutgoingResponse dispatch(RoutedRequest request) {
        if (!request.readable()) {
            throw SlackErrorException.violation("invalid_form_data", "the body is neither a form nor a JSON object");
        }
        IncomingRequest inbound = request.inbound();
        return switch (request.method()) {
            case RoutedRequest.RESPONSE_URL ->
                ok(request, requireWorkspaceInUrl(request).responseUrls.respond(inbound.path(), request.args()));
            case Faults.UPLOAD -> requireWorkspaceInUrl(request).methods.upload(inbound.path(), inbound.upload());
            case Faults.DOWNLOAD -> {
                Workspace reader = authenticate(request.token());
                if (!request.workspace().equals(Optional.of(reader))) {
                    throw SlackErrorException.of("invalid_auth", "the file is another workspace's");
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
            throw SlackErrorException.violation("not_authed", "no token was sent");
        }
        boolean isAppToken = token.equals(shared.app.token);
        if (!isAppToken && shared.issuerOf(token).isEmpty()) {
            throw SlackErrorException.of("invalid_auth", "the sandbox did not issue the token");
        }
        if (isAppToken != needsAppToken) {
            throw SlackErrorException.of(
                    "not_allowed_token_type", "the method takes the " + (needsAppToken ? "app" : "bot") + " token");
        }
    }

    private void log(RoutedRequest request, @Nullable String error, boolean accepted) {
        String teamId = request.workspace().map(Workspace::teamId).orElse("");
        shared.activity.recordCall(
                new Call(request.method(), request.args(), error, accepted, shared.clock.instant(), teamId));
    }

    private static Workspace requireWorkspaceInUrl(RoutedRequest request) {
        return request.workspace()
                .orElseThrow(() -> SlackErrorException.violation("invalid_url", "the sandbox did not issue this URL"));
    }

    private static OutgoingResponse ok(RoutedRequest request, ObjectNode result) {
        return new OutgoingResponse(200, headers(request), result.put("ok", true));
    }

    private static Map<String, String> headers(RoutedRequest request) {
        return request.workspace()
                .map(it -> Map.of("x-oauth-scopes", String.join(",", it.installation.scopes())))
                .orElse(Map.of());
    }
}
