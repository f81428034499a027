package dev.studyhall.sandbox.api;

import com.fasterxml.jackson.databind.node.ContainerNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.SharedState;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.faults.Faults;
import dev.studyhall.sandbox.files.FileStore;
import dev.studyhall.sandbox.wire.IncomingRequest;
import dev.studyhall.sandbox.wire.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A request, with the method and the workspace that its path and token identify.
 *
 * @param args without credentials, and with nested JSON parsed
 * @param readable false when the body was neither a form nor a JSON object
 */
record RoutedRequest(
        IncomingRequest inbound,
        String method,
        String token,
        ObjectNode args,
        boolean readable,
        Optional<Workspace> workspace) {
    static final String RESPONSE_URL = "response_url";

    private static final Map<String, String> BY_PREFIX = Map.of(
            ResponseUrls.PATH, RESPONSE_URL, FileMethods.UPLOAD_PATH, Faults.UPLOAD, FileStore.PATH, Faults.DOWNLOAD);
    private static final Pattern TEAM_IN_PATH = Pattern.compile("/(T\\w+)-");

    static RoutedRequest of(IncomingRequest inbound, SharedState shared) {
        String method = method(inbound.path());
        Optional<ObjectNode> parsed = method.equals(Faults.UPLOAD) ? Optional.of(Json.object()) : inbound.arguments();
        ObjectNode args = parsed.orElseGet(Json::object);
        String token = inbound.bearerToken()
                .orElse(method.equals(Faults.DOWNLOAD) ? "" : args.path("token").asText(""));
        args.remove(List.of("token", "client_secret"));
        parseNestedJson(args);
        Optional<Workspace> workspace =
                isWebApi(method) ? shared.issuerOf(token) : workspaceInPath(inbound.path(), shared);
        return new RoutedRequest(inbound, method, token, args, parsed.isPresent(), workspace);
    }

    static boolean isWebApi(String method) {
        return !BY_PREFIX.containsValue(method);
    }

    private static Optional<Workspace> workspaceInPath(String path, SharedState shared) {
        Matcher team = TEAM_IN_PATH.matcher(path);
        return team.find() ? shared.workspace(team.group(1)) : Optional.empty();
    }

    private static String method(String path) {
        for (Map.Entry<String, String> route : BY_PREFIX.entrySet()) {
            if (path.startsWith(route.getKey())) {
                return route.getValue();
            }
        }
        return path.startsWith("/api/") ? path.substring("/api/".length()) : path;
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
