package dev.studyhall.sandbox.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.ByteBuffer;
import java.util.Map;

public record OutgoingResponse(int status, Map<String, String> headers, String contentType, ByteBuffer content) {
    public static final OutgoingResponse CUT_CONNECTION = text(0, "text/plain", "");

    public OutgoingResponse(int status, Map<String, String> headers, JsonNode body) {
        this(
                status,
                headers,
                "application/json; charset=utf-8",
                ByteBuffer.wrap(body.toString().getBytes(UTF_8)));
    }

    public static OutgoingResponse text(int status, String type, String text) {
        return new OutgoingResponse(status, Map.of(), type + "; charset=utf-8", ByteBuffer.wrap(text.getBytes(UTF_8)));
    }

    boolean cutsConnection() {
        return status == 0;
    }
}
