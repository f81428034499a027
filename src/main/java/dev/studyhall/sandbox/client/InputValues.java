package dev.studyhall.sandbox.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.studyhall.sandbox.blockkit.Control;
import dev.studyhall.sandbox.wire.Json;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a client lets a person put into a control, and how it reports that. */
public final class InputValues {
    private InputValues() {}

    /** Swaps option labels for option values, and leaves any other input as it is. */
    public static List<String> fromLabels(Control control, String... labels) {
        if (!control.takesOptions()) {
            return List.of(labels);
        }
        return Stream.of(labels)
                .map(label -> option(control, label, Control::optionLabel)
                        .path("value")
                        .asText())
                .toList();
    }

    static JsonNode of(Control control, List<String> values) {
        if (control.isButton() || control.type().equals("file_input")) {
            throw new IllegalArgumentException("Nothing can be entered into a " + control.type());
        }
        int max = control.takesMany()
                ? control.element().path("max_selected_items").asInt(Integer.MAX_VALUE)
                : 1;
        if (values.size() > max) {
            throw new IllegalArgumentException(control.actionId() + " takes at most " + max + " of " + values);
        }
        List<JsonNode> entered = values.stream()
                .filter(value -> !value.isEmpty())
                .map(value -> singleValue(control, value))
                .toList();
        if (control.takesMany()) {
            return Json.array().addAll(entered);
        }
        return entered.isEmpty() ? NullNode.getInstance() : entered.get(0);
    }

    static void requireSubmittable(Control input, JsonNode value) {
        boolean isEmptyList = value.isArray() && value.isEmpty();
        boolean isBlankText = value.isTextual() && value.asText().isBlank();
        if (value.isNull() || isEmptyList || isBlankText) {
            if (!input.block().path("optional").asBoolean()) {
                throw new IllegalStateException("\"" + input.label() + "\" is required");
            }
        } else if (input.type().equals("plain_text_input")) {
            long length = value.asText().codePoints().count();
            int min = input.element().path("min_length").asInt(0);
            int max = input.element().path("max_length").asInt(3000);
            if (length < min || length > max) {
                throw new IllegalStateException(
                        "\"" + input.label() + "\" takes " + min + " to " + max + " characters");
            }
        }
    }

    private static JsonNode singleValue(Control control, String value) {
        if (control.takesOptions()) {
            return option(control, value, option -> option.path("value").asText());
        }
        if (!Control.wellFormed(control.type(), value)) {
            throw new IllegalArgumentException("A " + control.type() + " cannot hold \"" + value + "\"");
        }
        return control.type().equals("datetimepicker")
                ? LongNode.valueOf(Long.parseLong(value))
                : TextNode.valueOf(value);
    }

    private static JsonNode option(Control control, String wanted, Function<JsonNode, String> name) {
        return control.options().stream()
                .filter(option -> name.apply(option).equals(wanted))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No option \"" + wanted + "\" among "
                        + control.options().stream().map(name).toList()));
    }
}
