package dev.studyhall.sandbox.api;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Set;

/** The arguments of one call, and the scopes that it turned out to need. */
public record ApiRequest(JsonNode args, List<String> granted, Set<String> needed) {
    /** Forms spell a flag as {@code 1} or {@code true}. */
    static boolean isTrue(JsonNode flag) {
        return flag.asBoolean() || flag.asText().equals("1");
    }

    String optional(String name) {
        return args.path(name).asText("");
    }

    String required(String name) {
        String value = optional(name);
        if (value.isEmpty()) {
            throw SlackErrorException.violation("invalid_arguments", "missing required field: " + name);
        }
        return value;
    }

    boolean flag(String name) {
        return isTrue(args.path(name));
    }

    void requireScope(String scope) {
        if (!granted.contains(scope)) {
            throw SlackErrorException.of("missing_scope", "the token lacks " + scope);
        }
        needed.add(scope);
    }
}
