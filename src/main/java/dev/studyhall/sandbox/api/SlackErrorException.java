package dev.studyhall.sandbox.api;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.wire.Json;
import java.util.List;

/** An error that Slack answers with. A violation is one that a correct app never causes, whatever its users do. */
public final class SlackErrorException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String error;
    private final transient List<String> reasons;
    private final boolean violation;

    private SlackErrorException(String error, List<String> reasons, boolean violation) {
        super(error + ": " + String.join("; ", reasons), null, false, false);
        this.error = error;
        this.reasons = reasons;
        this.violation = violation;
    }

    public static SlackErrorException of(String error, String reason) {
        return new SlackErrorException(error, List.of(reason), false);
    }

    public static SlackErrorException violation(String error, String reason) {
        return new SlackErrorException(error, List.of(reason), true);
    }

    public static void throwIfAny(String error, List<String> brokenRules) {
        if (!brokenRules.isEmpty()) {
            throw new SlackErrorException(error, brokenRules, true);
        }
    }

    String error() {
        return error;
    }

    public boolean isViolation() {
        return violation;
    }

    ObjectNode json() {
        ObjectNode json = Json.object().put("ok", false).put("error", error);
        ArrayNode messages = json.putObject("response_metadata").putArray("messages");
        reasons.forEach(reason -> messages.add("[ERROR] " + reason));
        return json;
    }
}
