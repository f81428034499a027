package dev.studyhall.sandbox.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.wire.Json;
import dev.studyhall.sandbox.wire.OutgoingResponse;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.function.Function;

/** What a bot token can do in its workspace. */
public final class MethodDispatcher {
    private final Map<String, Function<ApiRequest, ObjectNode>> byName = new HashMap<>();
    private final Workspace workspace;
    private final FileMethods files;

    public MethodDispatcher(Workspace workspace) {
        this.workspace = workspace;
        this.files = new FileMethods(workspace);
        ChatMethods chat = new ChatMethods(workspace);
        HistoryMethods history = new HistoryMethods(workspace);
        DirectoryMethods directory = new DirectoryMethods(workspace);
        ViewMethods views = new ViewMethods(workspace);
        byName.put("auth.test", request -> directory.identity());
        byName.put("users.list", directory::users);
        byName.put("users.info", directory::user);
        byName.put("users.conversations", new MembershipMethods(workspace)::conversations);
        byName.put("chat.postMessage", chat::postMessage);
        byName.put("chat.postEphemeral", chat::postEphemeral);
        byName.put("chat.update", chat::update);
        byName.put("chat.delete", new DeleteMethods(workspace)::message);
        byName.put("conversations.history", history::history);
        byName.put("conversations.replies", history::replies);
        byName.put("conversations.info", directory::conversation);
        byName.put("conversations.join", directory::join);
        byName.put("conversations.open", directory::open);
        byName.put("files.info", files::info);
        byName.put("files.getUploadURLExternal", files::uploadUrl);
        byName.put("files.completeUploadExternal", files::complete);
        byName.put("files.delete", new DeleteMethods(workspace)::file);
        byName.put("views.open", views::open);
        byName.put("views.push", views::push);
        byName.put("views.update", views::update);
        byName.put("views.publish", views::publish);
    }

    ObjectNode call(String method, JsonNode args) {
        Function<ApiRequest, ObjectNode> handler = byName.get(method);
        if (handler == null) {
            throw SlackErrorException.violation("unknown_method", "the sandbox does not have this method");
        }
        return withScopes(args, handler);
    }

    OutgoingResponse download(String path) {
        return withScopes(Json.object(), request -> files.download(request, path));
    }

    OutgoingResponse upload(String path, byte[] bytes) {
        return files.receive(path, bytes);
    }

    /** A scope counts as used only if the work succeeds. */
    public <T> T withScopes(JsonNode args, Function<ApiRequest, T> work) {
        ApiRequest request = new ApiRequest(args, workspace.installation.scopes(), new HashSet<>());
        T result = work.apply(request);
        workspace.activity.recordScopes(request.needed());
        return result;
    }
}
