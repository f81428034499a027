package dev.studyhall.sandbox.wire;

import com.fasterxml.jackson.databind.JsonNode;

/** The app's answer to a delivery. The body is an empty object when there was none, and missing when it is not JSON. */
public record DeliveryResult(int status, JsonNode body) {
    public static final int UNREACHABLE = 0;
    public static final int TIMED_OUT = 408;

    static DeliveryResult withoutBody(int status) {
        return new DeliveryResult(status, Json.object());
    }
}
