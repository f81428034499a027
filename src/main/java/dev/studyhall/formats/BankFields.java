package dev.studyhall.formats;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.text.Words;
import dev.studyhall.platform.time.Dates;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** One mapping of a bank file. Its errors say where they are. Field names may be in any letter case. */
final class BankFields {
    private static final Set<String> PROSE = Set.of("stem", "text", "why", "explanation", "trap");

    private final Map<String, JsonNode> values = new HashMap<>();
    private final String location;

    /** Refuses a field that is not among those known, since a misspelt {@code correct} would change the key. */
    BankFields(JsonNode node, String location, String... known) {
        this.location = location;
        if (!node.isObject()) {
            throw fault("expected the fields " + String.join(", ", known));
        }
        for (Map.Entry<String, JsonNode> field : node.properties()) {
            String name = Arrays.asList(known).contains(field.getKey())
                    ? field.getKey()
                    : Arrays.stream(known)
                            .filter(it -> Words.squeezed(it).equals(Words.squeezed(field.getKey())))
                            .findFirst()
                            .orElseThrow(() -> fault("unknown field \"" + Words.echo(field.getKey())
                                    + "\"; the fields are " + String.join(", ", known)));
            if (values.put(name, field.getValue()) != null) {
                throw fault("\"" + name + "\" is given twice");
            }
        }
    }

    @Nullable
    String optional(String name) {
        JsonNode value = node(name).orElse(null);
        if (value != null && !value.isTextual()) {
            throw fault("\"" + name + "\" must be text; put it in quotes");
        }
        if (value != null && value.asText().indexOf('\0') >= 0) {
            throw fault("\"" + name + "\" holds a NUL character");
        }
        if (value == null || value.asText().isBlank()) {
            return null;
        }
        // Leading space can be the indentation of a code block, but only in prose.
        return PROSE.contains(name)
                ? value.asText().stripTrailing()
                : value.asText().strip();
    }

    String required(String name) {
        String value = optional(name);
        if (value == null) {
            throw fault("\"" + name + "\" is missing");
        }
        return value;
    }

    /** Absent means false. */
    boolean flag(String name) {
        return switch (requireNonNullElse(optional(name), "false").toLowerCase(Locale.ROOT)) {
            case "true", "yes" -> true;
            case "false", "no" -> false;
            default -> throw fault("\"" + name + "\" must be true or false");
        };
    }

    int wholeNumber(String name) {
        String value = required(name).replaceFirst("\\.0+$", "");
        if (!value.matches("\\d{1,6}")) {
            throw fault("\"" + name + "\" must be a whole number");
        }
        return Integer.parseInt(value);
    }

    @Nullable
    LocalDate date(String name) {
        String value = optional(name);
        try {
            return value == null
                    ? null
                    : Dates.withYear(value)
                            .orElseThrow(() -> fault("\"" + name + "\" must be a date like 2026-12-25, not \""
                                    + Words.echo(value) + "\""));
        } catch (MemberException ambiguous) {
            throw fault("\"" + name + "\" could be day first or month first; write it like 2026-12-25");
        }
    }

    String webAddress(String name) {
        String value = required(name);
        if (!value.matches("https?://\\S{1,2000}")) {
            throw fault("\"" + name + "\" must be an address that starts with https://");
        }
        return value;
    }

    Optional<JsonNode> node(String name) {
        return Optional.ofNullable(values.get(name)).filter(value -> !value.isNull());
    }

    /** Reads each item of a list, given its place in it from 1. An absent list is empty. */
    <T> List<T> each(String name, BiFunction<JsonNode, Integer, T> reader) {
        List<T> items = new ArrayList<>();
        node(name).ifPresent(list -> {
            if (!list.isArray()) {
                throw fault("\"" + name + "\" must be a list");
            }
            list.forEach(item -> items.add(reader.apply(item, items.size() + 1)));
        });
        return List.copyOf(items);
    }

    BankFields child(JsonNode node, String name, String... known) {
        return new BankFields(node, location.isEmpty() ? name : location + ", " + name, known);
    }

    OperatorException fault(String cause) {
        return new OperatorException((location.isEmpty() ? "" : location + ": ") + cause + ".");
    }
}
