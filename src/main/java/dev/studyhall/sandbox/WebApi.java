package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ContainerNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.wire.Inbound;
import dev.studyhall.sandbox.wire.Json;
import dev.studyhall.sandbox.wire.Outbound;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes each request from the app through faults, authentication and its method, and records the outcome. */
final class WebApi {
    private static final String RESPONSE_URL = "response_url";
    private static final String CONNECT = "apps.connections.open";

    private final Workspace workspace;
    private final Faults faults;
    private final ResponseUrls responseUrls;
    private final FileMethods files;
    private final Map<String, Function<ApiRequest, ObjectNode>> methods = new HashMap<>();

    WebApi(Workspace workspace, Faults faults, Triggers triggers, ResponseUrls responseUrls, String socketUrl) {
        this.workspace = workspace;
        this.faults = faults;
        this.responseUrls = responseUrls;
        this.files = new FileMethods(workspace);
        ChatMethods chat = new ChatMethods(workspace);
        HistoryMethods history = new HistoryMethods(workspace);
        DirectoryMethods directory = new DirectoryMethods(workspace);
        ViewMethods views = new ViewMethods(workspace, triggers);
        methods.put(CONNECT, request -> Json.object().put("url", socketUrl));
        methods.put("auth.test", request -> DirectoryMethods.identity());
        methods.put("users.info", directory::user);
        methods.put("chat.postMessage", chat::postMessage);
        methods.put("chat.postEphemeral", chat::postEphemeral);
        methods.put("chat.update", chat::update);
        methods.put("conversations.history", history::history);
        methods.put("conversations.replies", history::replies);
        methods.put("conversations.info", directory::conversation);
        methods.put("conversations.join", directory::join);
        methods.put("conversations.open", directory::open);
        methods.put("files.info", files::info);
        methods.put("files.getUploadURLExternal", files::uploadUrl);
        methods.put("files.completeUploadExternal", files::complete);
        methods.put("views.open", views::open);
        methods.put("views.push", views::push);
        methods.put("views.update", views::update);
        methods.put("views.publish", views::publish);
    }

    /** The Web API refuses with a 200, whereas any other URL uses the status. */
    static int refusalStatus(String method, String error) {
        if (!List.of(RESPONSE_URL, Faults.UPLOAD, Faults.DOWNLOAD).contains(method)) {
            return 200;
        }
        return error.endsWith("_url") || error.equals("file_not_found") ? 404 : 400;
    }

    Duration delay(Inbound inbound) {
        return faults.nextDelay(method(inbound));
    }

    Outbound answer(Inbound inbound) {
        String method = method(inbound);
        Optional<ObjectNode> parsed = method.equals(Faults.UPLOAD) ? Optional.of(Json.object()) : inbound.arguments();
        ObjectNode args = parsed.orElseGet(Json::object);
        String token = inbound.bearerToken().orElse(args.path("token").asText(""));
        args.remove("token");
        parseNestedJson(args);

        Faults.Mishap mishap =
                faults.nextMishap(method, args.path("channel").asText()).orElse(null);
        if (mishap != null && !mishap.afterWork()) {
            log(method, args, mishap.error(), false);
            return mishap.reply();
        }
        Outbound reply;
        String error = null;
        Map<String, String> headers = Map.of("x-oauth-scopes", String.join(",", workspace.app.scopes()));
        try {
            if (parsed.isEmpty()) {
                throw Refusal.violation("invalid_form_data", "the body is neither a form nor a JSON object");
            }
            reply = switch (method) {
                case RESPONSE_URL ->
                    new Outbound(
                            200,
                            headers,
                            responseUrls.respond(inbound.path(), args).put("ok", true));
                case Faults.UPLOAD -> files.receive(inbound.path(), inbound.upload());
                case Faults.DOWNLOAD -> download(inbound);
                default ->
                    new Outbound(200, headers, invoke(method, token, args).put("ok", true));
            };
        } catch (Refusal refusal) {
            if (refusal.isViolation()) {
                workspace.journal.violated(method + ": " + refusal.getMessage());
            }
            error = refusal.error();
            reply = method.equals(Faults.DOWNLOAD) && !error.equals("file_not_found")
                    ? FileMethods.SIGN_IN_PAGE
                    : new Outbound(refusalStatus(method, error), headers, refusal.json());
        }
        log(method, args, mishap == null ? error : mishap.error(), error == null);
        return mishap == null ? reply : mishap.reply();
    }

    private ObjectNode invoke(String method, String token, ObjectNode args) {
        Function<ApiRequest, ObjectNode> handler = methods.get(method);
        if (handler == null) {
            throw Refusal.violation("unknown_method", "the sandbox does not have this method");
        }
        workspace.app.authenticate(token, method.equals(CONNECT));
        ApiRequest request = new ApiRequest(args, workspace.app.scopes(), new HashSet<>());
        ObjectNode result = handler.apply(request);
        workspace.journal.used(request.needed());
        return result;
    }

    private Outbound download(Inbound inbound) {
        workspace.app.authenticate(inbound.bearerToken().orElse(""), false);
        ApiRequest request = new ApiRequest(Json.object(), workspace.app.scopes(), new HashSet<>());
        Outbound file = files.download(request, inbound.path());
        workspace.journal.used(request.needed());
        return file;
    }

    private void log(String method, JsonNode args, @Nullable String error, boolean accepted) {
        workspace.journal.called(new Call(method, args, error, accepted, workspace.clock.instant()));
    }

    private static String method(Inbound inbound) {
        if (inbound.path().startsWith(ResponseUrls.PATH)) {
            return RESPONSE_URL;
        }
        if (inbound.path().startsWith(FileMethods.UPLOAD_PATH)) {
            return Faults.UPLOAD;
        }
        if (inbound.path().startsWith(FileStore.PATH)) {
            return Faults.DOWNLOAD;
        }
        return inbound.path().startsWith("/api/") ? inbound.path().substring("/api/".length()) : inbound.path();
    }

    /** Text that does not parse is left as it is, for the method to refuse under the proper error name. */
    private static void parseNestedJson(ObjectNode args) {
        for (String name : List.of("blocks", "attachments", "metadata", "view", "files")) {
            if (args.path(name).isTextual()
                    && Json.parse(args.path(name).asText()) instanceof ContainerNode<?> parsed) {
                args.set(name, parsed);
            }
        }
    }
}
