package dev.studyhall.formats.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.formats.draft.CellValues;
import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.draft.SkipException;
import dev.studyhall.formats.draft.StatedKey;
import dev.studyhall.formats.field.FieldName;
import dev.studyhall.formats.field.FieldName.Role;
import dev.studyhall.formats.field.NamedValues;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** One object of a JSON or YAML file, read by the names of its fields. */
record JsonItem(JsonNode node, Function<String, FieldName> headings) {
    boolean isQuestion() {
        boolean hasStem = false;
        boolean hasOptions = false;
        for (Map.Entry<String, JsonNode> field : node.properties()) {
            FieldName heading = headings.apply(field.getKey());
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
    QuestionDraft stemOnly(int line) {
        return new QuestionDraft(line).add(DraftField.STEM, draft(line).get(DraftField.STEM));
    }

    QuestionDraft nonQuestion(int line) {
        String name = node.isObject()
                ? node.valueStream()
                        .map(JsonNode::asText)
                        .max(Comparator.comparingInt(String::length))
                        .orElse("")
                : node.asText();
        return new QuestionDraft(line)
                .add(DraftField.STEM, name)
                .skip(new SkipException("it has no field for the question's text and options"));
    }

    QuestionDraft draft(int line) {
        NamedValues entry = new NamedValues();
        try {
            fill(entry, node);
            return entry.draft(line, StatedKey.Form.ANY);
        } catch (SkipException skip) {
            return new QuestionDraft(line)
                    .add(DraftField.STEM, entry.draft(line, StatedKey.Form.ANY).get(DraftField.STEM))
                    .skip(skip);
        }
    }

    private void fill(NamedValues entry, JsonNode object) {
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            FieldName heading = headings.apply(field.getKey());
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
                    && JsonOptions.isStructured(value)
                    && !(heading.rank() == 1 && hasOptions(object))) {
                JsonOptions.read(value).forEach(entry::put);
            } else if (value.isObject() && (heading.givesKey() || heading.is(Role.OPTIONS))) {
                putKey(entry, heading, value);
            } else if (value.isObject() && (heading.is(Role.REASONS) || heading.is(Role.EXPLANATION))) {
                value.properties().forEach(reason -> {
                    FieldName option = headings.apply(reason.getKey());
                    entry.put(
                            option.is(Role.OPTION)
                                    ? new FieldName(Role.WHY, option.slot(), 0)
                                    : new FieldName(Role.REASONS, "", 0),
                            text(reason.getValue()));
                });
            } else if (heading.is(Role.REFERENCES)) {
                entry.put(
                        heading,
                        (value.isArray() ? value.valueStream() : Stream.of(value))
                                .map(JsonItem::reference)
                                .toList());
            } else if (heading.is(Role.IMAGE)) {
                JsonNode image = value.isArray() ? value.path(0) : value;
                entry.put(
                        heading,
                        image.isObject()
                                ? image.path("url").asText(image.path("src").asText())
                                : text(image));
                entry.put(new FieldName(Role.IMAGE_ALT, "", 0), text(image.path("alt")));
            } else {
                entry.put(
                        heading,
                        value.isArray()
                                ? value.valueStream().map(JsonItem::text).toList()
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
    private void putKey(NamedValues entry, FieldName heading, JsonNode value) {
        for (Map.Entry<String, JsonNode> field : value.properties()) {
            FieldName inner = headings.apply(field.getKey());
            if (inner.is(Role.FLAG)
                    || (inner.is(Role.OPTION)
                            && CellValues.flag(text(field.getValue())).isPresent())) {
                entry.put(new FieldName(Role.FLAG, inner.slot(), 0), text(field.getValue()));
            } else if (field.getKey().matches("(?i)id|letter|label|key|text|value|option|index")) {
                entry.put(
                        field.getKey().equalsIgnoreCase("index")
                                ? new FieldName(Role.KEY_INDEX, "", 0)
                                : new FieldName(Role.KEY, "", 0),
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
