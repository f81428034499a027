package dev.studyhall.sandbox.preview;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.Sandbox;
import dev.studyhall.sandbox.wire.Json;
import dev.studyhall.sandbox.wire.OutgoingResponse;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Serves the page's files and takes its gestures. There is no login, so only the page itself may call. */
public final class Preview extends Handler.Abstract {
    static final int BODY_LIMIT = 64 * 1024;
    static final int FILE_LIMIT = 10 * 1024 * 1024;

    private static final String DOWNLOADS = "/files/";
    private static final Set<String> LOOPBACK = Set.of("127.0.0.1", "localhost");
    private static final Pattern FILE = Pattern.compile("(?:/[a-z-]+)+\\.(html|css|js|svg)");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

    /** Trusted Types make the browser itself refuse any text that is inserted as markup. */
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
            + " require-trusted-types-for 'script'; trusted-types 'none'";

    private final Sandbox slack;
    private final GestureHandler gestures;

    public Preview(Sandbox slack, PreviewHost host) {
        this.slack = slack;
        gestures = new GestureHandler(slack, host);
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws IOException {
        OutgoingResponse reply = answer(request);
        response.setStatus(reply.status());
        response.getHeaders()
                .put(HttpHeader.CONTENT_TYPE, reply.contentType())
                .put(HttpHeader.CACHE_CONTROL, "no-store")
                .put("Content-Security-Policy", POLICY)
                .put("X-Content-Type-Options", "nosniff");
        reply.headers().forEach(response.getHeaders()::put);
        response.write(true, reply.content(), callback);
        return true;
    }

    private OutgoingResponse answer(Request request) throws IOException {
        String origin = request.getHeaders().get(HttpHeader.ORIGIN);
        boolean ownOrigin = ("http://" + request.getHeaders().get(HttpHeader.HOST)).equals(origin);
        // The port is left unchecked, so that the page also works through an SSH tunnel.
        if (!LOOPBACK.contains(Request.getServerName(request)) || (origin != null && !ownOrigin)) {
            return errorResponse(HttpStatus.FORBIDDEN_403, "Open the preview at 127.0.0.1 or localhost.");
        }
        String path = Request.getPathInContext(request);
        if (request.getMethod().equals("POST")
                && Set.of("/gesture", "/attachment").contains(path)) {
            return ownOrigin
                    ? gesture(request, path.equals("/attachment"))
                    : errorResponse(HttpStatus.FORBIDDEN_403, "Only the preview's own page may do that.");
        }
        if (!Set.of("GET", "HEAD").contains(request.getMethod())) {
            return errorResponse(HttpStatus.METHOD_NOT_ALLOWED_405, "That address can only be read.");
        }
        return path.startsWith(DOWNLOADS)
                ? download(path.substring(DOWNLOADS.length()))
                : file(path.equals("/") ? "/index.html" : path);
    }

    private OutgoingResponse gesture(Request request, boolean withFile) throws IOException {
        int limit = withFile ? FILE_LIMIT : BODY_LIMIT;
        byte[] body = Request.asInputStream(request).readNBytes(limit + 1);
        if (body.length > limit) {
            return errorResponse(HttpStatus.PAYLOAD_TOO_LARGE_413, "That is too long to send.");
        }
        JsonNode gesture = Json.parse(
                withFile
                        ? Objects.toString(
                                Request.extractQueryParameters(request).getValue("gesture"), "")
                        : new String(body, UTF_8));
        return gesture.isObject()
                ? new OutgoingResponse(
                        HttpStatus.OK_200, Map.of(), gestures.perform(gesture, withFile ? body : new byte[0]))
                : errorResponse(HttpStatus.BAD_REQUEST_400, "A gesture is a JSON object.");
    }

    /** Never as a page or a script, which would run with this origin's rights. */
    private OutgoingResponse download(String fileId) {
        return slack.file(fileId)
                .map(file -> new OutgoingResponse(
                        HttpStatus.OK_200,
                        Map.of("Content-Disposition", "attachment"),
                        file.isImage() ? file.mimetype() : "application/octet-stream",
                        ByteBuffer.wrap(file.bytes())))
                .orElseGet(() -> errorResponse(HttpStatus.NOT_FOUND_404, "The preview has no such file."));
    }

    private static OutgoingResponse errorResponse(int status, String reason) {
        return OutgoingResponse.text(status, "text/plain", reason);
    }

    private static OutgoingResponse file(String path) throws IOException {
        Matcher name = FILE.matcher(path);
        try (InputStream file = name.matches() ? Preview.class.getResourceAsStream("/preview" + path) : null) {
            return file == null
                    ? errorResponse(HttpStatus.NOT_FOUND_404, "The preview has no such page.")
                    : OutgoingResponse.text(
                            HttpStatus.OK_200,
                            TYPES.getOrDefault(name.group(1), "text/plain"),
                            new String(file.readAllBytes(), UTF_8));
        }
    }
}
