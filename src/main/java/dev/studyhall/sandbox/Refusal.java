package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.wire.Json;
import java.util.List;

/** An error that Slack answers with. A violation is one that a correct app never causes, whatever its users do. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String error;
    private final transient List<String> reasons;
    private final boolean violation;

    private Refusal(String error, List<String> reasons, boolean violation) {
        super(error + ": " + String.join("; ", reasons), null, false, false);
        this.error = error;
        this.reasons = reasons;
        this.violation = violation;
    }

    static Refusal of(String error, String reason) {
        return new Refusal(error, List.of(reason), false);
    }

    static Refusal violation(String error, String reason) {
        return new Refusal(error, List.of(reason), true);
    }

    static void throwIfAny(String error, List<String> brokenRules) {
        if (!brokenRules.isEmpty()) {
            throw new Refusal(error, brokenRules, true);
        }
    }

    String error() {
        return error;
    }

    boolean isViolation() {
        return violation;
    }

    ObjectNode json() {
        ObjectNode json = Json.object().put("ok", false).put("error", error);
        ArrayNode messages = json.putObject("response_metadata").putArray("messages");
        reasons.forEach(reason -> messages.add("[ERROR] " + reason));
        return json;
    }
}
