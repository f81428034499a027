package dev.studyhall.sandbox.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An HTTP request, with its header names in lower case. */
public record IncomingRequest(String path, String query, Map<String, String> headers, ByteBuffer content) {
    /** Empty when the request has none. */
    public String header(String name) {
        return headers.getOrDefault(name, "");
    }

    public Optional<String> bearerToken() {
        String value = header("authorization");
        return value.startsWith("Bearer ") ? Optional.of(value.substring("Bearer ".length())) : Optional.empty();
    }

    /** The name and the password. */
    public Optional<List<String>> basicCredentials() {
        String value = header("authorization");
        if (!value.startsWith("Basic ")) {
            return Optional.empty();
        }
        try {
            String pair = new String(Base64.getDecoder().decode(value.substring("Basic ".length())), UTF_8);
            return Optional.of(List.of(pair.split(":", 2))).filter(parts -> parts.size() == 2);
        } catch (IllegalArgumentException notBase64) {
            return Optional.empty();
        }
    }

    public String body() {
        return UTF_8.decode(content.duplicate()).toString();
    }

    /** The whole body, or the file part of a multipart one. */
    public byte[] upload() {
        String raw = ISO_8859_1.decode(content.duplicate()).toString();
        if (header("content-type").startsWith("multipart/form-data")) {
            String boundary = raw.lines().findFirst().orElse("");
            int headersEnd = raw.indexOf("\r\n\r\n", raw.indexOf("filename="));
            int end = raw.indexOf("\r\n" + boundary, headersEnd + 4);
            raw = headersEnd < 0 || end < 0 ? "" : raw.substring(headersEnd + 4, end);
        }
        return raw.getBytes(ISO_8859_1);
    }

    /** Returns nothing when the query or the body cannot be read. */
    public Optional<ObjectNode> arguments() {
        try {
            String body = body();
            ObjectNode arguments = form(query);
            JsonNode fields = header("content-type").startsWith("application/json") && !body.isBlank()
                    ? Json.parse(body)
                    : form(body);
            return fields instanceof ObjectNode object ? Optional.of(arguments.setAll(object)) : Optional.empty();
        } catch (IllegalArgumentException badEscape) {
            return Optional.empty();
        }
    }

    public static ObjectNode form(String encoded) {
        ObjectNode fields = Json.object();
        for (String pair : encoded.split("&", -1)) {
            int equals = pair.indexOf('=');
            if (equals > 0) {
                fields.put(
                        URLDecoder.decode(pair.substring(0, equals), UTF_8),
                        URLDecoder.decode(pair.substring(equals + 1), UTF_8));
            }
        }
        return fields;
    }
}
