package dev.studyhall.platform.slack.transport;

import java.util.HashMap;
import java.util.Map;

/** The answer to an HTTP request. */
public record HttpReply(int status, String contentType, String body, Map<String, String> headers) {
    public HttpReply(int status, String contentType, String body) {
        this(status, contentType, body, Map.of());
    }

    public static HttpReply text(int status, String body) {
        return new HttpReply(status, "text/plain; charset=utf-8", body + "\n");
    }

    public HttpReply with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new HttpReply(status, contentType, body, more);
    }
}
