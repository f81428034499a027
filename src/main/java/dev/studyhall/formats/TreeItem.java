package dev.studyhall.formats;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.formats.draft.Cells;
import dev.studyhall.formats.draft.Draft;
import dev.studyhall.formats.draft.Entry;
import dev.studyhall.formats.draft.Heading;
import dev.studyhall.formats.draft.Heading.Role;
import dev.studyhall.formats.draft.Key;
import dev.studyhall.formats.draft.Part;
import dev.studyhall.formats.draft.Skip;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** One object of a JSON or YAML file, read by the names of its fields. */
record TreeItem(JsonNode node, Function<String, Heading> headings) {
    boolean isQuestion() {
        boolean hasStem = false;
        boolean hasOptions = false;
        for (Map.Entry<String, JsonNode> field : node.properties()) {
            Heading heading = headings.apply(field.getKey());
            if (heading.is(Role.STEM) && !field.getValue().isArray()) {
                if (heading.rank() == 0) {
                    return true;
                }
                hasStem |= text(field.getValue()).chars().anyMatch(it -> !Character.isDigit(it));
            }
            hasOptions |= heading.offersOptions()
                    && (!heading.is(Role.OPTION) || Set.of("b", "2").contains(heading.slot()));
        }
        return hasStem && hasOptions;
    }

    boolean hasOwnFields(boolean declared) {
        for (Map.Entry<String, JsonNode> field : node.properties()) {
            if (field.getKey().strip().equalsIgnoreCase("stem")) {
                return declared || node.path("options").path(0).isObject();
            }
        }
        return false;
    }

    /** A draft with only its stem, by which a remark can name it. */
    Draft stemOnly(int line) {
        return new Draft(line).add(Part.STEM, draft(line).get(Part.STEM));
    }

    Draft nonQuestion(int line) {
        String name = node.isObject()
                ? node.valueStream()
                        .map(JsonNode::asText)
                        .max(Comparator.comparingInt(String::length))
                        .orElse("")
                : node.asText();
        return new Draft(line)
                .add(Part.STEM, name)
                .skip(new Skip("it has no field for the question's text and options"));
    }

    Draft draft(int line) {
        Entry entry = new Entry();
        try {
            fill(entry, node);
            return entry.draft(line, Key.Form.ANY);
        } catch (Skip skip) {
            return new Draft(line)
                    .add(Part.STEM, entry.draft(line, Key.Form.ANY).get(Part.STEM))
                    .skip(skip);
        }
    }

    private void fill(Entry entry, JsonNode object) {
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            Heading heading = headings.apply(field.getKey());
            JsonNode value = field.getValue();
            if (heading.is(Role.NONE)) {
                continue;
            }
            if (value.isValueNode()) {
                entry.put(heading, text(value));
            } else if (heading.is(Role.STEM) && value.isObject()) {
                // {"question": {"text": …, "choices": …}, "answer": …}
                fill(entry, value);
            } else if (heading.is(Role.OPTIONS)
                    && TreeOptions.isStructured(value)
                    && !(heading.rank() == 1 && hasOptions(object))) {
                TreeOptions.read(value).forEach(entry::put);
            } else if (value.isObject() && (heading.givesKey() || heading.is(Role.OPTIONS))) {
                putKey(entry, heading, value);
            } else if (value.isObject() && (heading.is(Role.REASONS) || heading.is(Role.EXPLANATION))) {
                value.properties().forEach(reason -> {
                    Heading option = headings.apply(reason.getKey());
                    entry.put(
                            option.is(Role.OPTION)
                                    ? new Heading(Role.WHY, option.slot(), 0)
                                    : new Heading(Role.REASONS, "", 0),
                            text(reason.getValue()));
                });
            } else if (heading.is(Role.REFERENCES)) {
                entry.put(
                        heading,
                        (value.isArray() ? value.valueStream() : Stream.of(value))
                                .map(TreeItem::reference)
                                .toList());
            } else if (heading.is(Role.IMAGE)) {
                JsonNode image = value.isArray() ? value.path(0) : value;
                entry.put(
                        heading,
                        image.isObject()
                                ? image.path("url").asText(image.path("src").asText())
                                : text(image));
                entry.put(new Heading(Role.IMAGE_ALT, "", 0), text(image.path("alt")));
            } else {
                entry.put(
                        heading,
                        value.isArray()
                                ? value.valueStream().map(TreeItem::text).toList()
                                : List.of(text(value)));
            }
        }
    }

    private boolean hasOptions(JsonNode object) {
        return object.properties().stream()
                .map(field -> headings.apply(field.getKey()))
                .anyMatch(heading -> heading.is(Role.OPTIONS) && heading.rank() == 0);
    }

    /** A flag for each option, or the right option itself. */
    private void putKey(Entry entry, Heading heading, JsonNode value) {
        for (Map.Entry<String, JsonNode> field : value.properties()) {
            Heading inner = headings.apply(field.getKey());
            if (inner.is(Role.FLAG)
                    || (inner.is(Role.OPTION)
                            && Cells.flag(text(field.getValue())).isPresent())) {
                entry.put(new Heading(Role.FLAG, inner.slot(), 0), text(field.getValue()));
            } else if (field.getKey().matches("(?i)id|letter|label|key|text|value|option|index")) {
                entry.put(
                        field.getKey().equalsIgnoreCase("index")
                                ? new Heading(Role.KEY_INDEX, "", 0)
                                : new Heading(Role.KEY, "", 0),
                        text(field.getValue()));
            } else if (inner.is(Role.EXPLANATION) || (inner.givesKey() && heading.givesKey())) {
                entry.put(inner, text(field.getValue()));
            }
        }
    }

    private static String reference(JsonNode reference) {
        return reference.isObject()
                ? text(reference) + " "
                        + reference.path("url").asText(reference.path("link").asText())
                : text(reference);
    }

    /** A scalar, or the text of an object such as {@code {"text": …, "format": …}}. */
    static String text(JsonNode value) {
        if (value.isObject()) {
            return Stream.of("text", "html", "title", "name", "value", "en")
                    .map(value::path)
                    .filter(JsonNode::isTextual)
                    .findFirst()
                    .map(JsonNode::asText)
                    .orElse("");
        }
        return value.isTextual() ? value.asText() : "";
    }
}
