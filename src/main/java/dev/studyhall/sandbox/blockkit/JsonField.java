package dev.studyhall.sandbox.blockkit;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A position in a JSON document. Broken rules are collected, so one refusal can name them all. */
record JsonField(JsonNode node, String path, List<String> problems) {
    static final int UNLIMITED = Integer.MAX_VALUE;
    private static final Pattern EMOJI = Pattern.compile("\\p{So}");
    private static final Pattern EMOJI_NAME = Pattern.compile(":[\\w+'-]+:");

    static JsonField root(JsonNode node, String name) {
        return new JsonField(node, "/" + name, new ArrayList<>());
    }

    static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    JsonField at(String name) {
        return new JsonField(node.path(name), path + "/" + name, problems);
    }

    boolean present() {
        return !node.isMissingNode();
    }

    String type() {
        return node.path("type").asText();
    }

    void reject(String rule) {
        problems.add(path + ": " + rule);
    }

    void optional(String name, Consumer<JsonField> rule) {
        if (node.has(name)) {
            rule.accept(at(name));
        }
    }

    void string(int max) {
        string(1, max);
    }

    void string(int min, int max) {
        if (node.isTextual()) {
            count(length(node.asText()), min, max, "characters");
        } else {
            reject("must be a string");
        }
    }

    void integer(int min, int max) {
        if (!node.isIntegralNumber() || node.asLong() < min || node.asLong() > max) {
            reject("must be a whole number from " + min + " to " + max);
        }
    }

    void flag() {
        if (!node.isBoolean()) {
            reject("must be true or false");
        }
    }

    void oneOf(String... allowed) {
        if (!List.of(allowed).contains(node.asText())) {
            reject("must be one of " + String.join(", ", allowed));
        }
    }

    void only(String... allowed) {
        node.fieldNames().forEachRemaining(name -> {
            if (!List.of(allowed).contains(name)) {
                at(name).reject("is not a property of this object");
            }
        });
    }

    void unique(Set<String> seen) {
        if (present() && !seen.add(node.asText())) {
            reject("\"" + node.asText() + "\" is used twice");
        }
    }

    List<JsonField> items(int min, int max) {
        if (!node.isArray()) {
            reject("must be an array");
            return List.of();
        }
        count(node.size(), min, max, "items");
        return IntStream.range(0, node.size())
                .mapToObj(i -> new JsonField(node.get(i), path + "/" + i, problems))
                .toList();
    }

    void plainText(int max) {
        if (type().equals("plain_text")) {
            anyText(max);
        } else {
            reject("must be a plain_text object");
        }
    }

    void anyText(int max) {
        switch (type()) {
            case "plain_text" -> only("type", "text", "emoji");
            case "mrkdwn" -> only("type", "text", "verbatim");
            default -> reject("must be a plain_text or mrkdwn object");
        }
        optional("emoji", JsonField::flag);
        if (!node.path("emoji").asBoolean(true)
                && hasOnlyUnicodeEmoji(node.path("text").asText())) {
            reject("has an emoji, which emoji: false may show as its name");
        }
        optional("verbatim", JsonField::flag);
        at("text").string(max);
    }

    void count(int actual, int min, int max, String unit) {
        if (actual < min) {
            reject("has " + actual + " " + unit + ", needs at least " + min);
        } else if (actual > max) {
            reject("has " + actual + " " + unit + ", allows at most " + max);
        }
    }

    /** A text that also has a {@code :name:} needs {@code emoji: false} to show as it was typed. */
    private static boolean hasOnlyUnicodeEmoji(String text) {
        return EMOJI.matcher(text).find() && !EMOJI_NAME.matcher(text).find();
    }
}
