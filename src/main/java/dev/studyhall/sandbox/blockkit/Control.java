package dev.studyhall.sandbox.blockkit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An interactive element, with the block that holds it. */
public record Control(JsonNode block, JsonNode element) {
    /** Slack names a control's value with a suffix: {@code initial_date} on the way in, {@code selected_date} out. */
    private static final Map<String, String> VALUE_SUFFIXES = Map.ofEntries(
            Map.entry("plain_text_input", "value"),
            Map.entry("number_input", "value"),
            Map.entry("email_text_input", "value"),
            Map.entry("url_text_input", "value"),
            Map.entry("file_input", "files"),
            Map.entry("checkboxes", "options"),
            Map.entry("radio_buttons", "option"),
            Map.entry("overflow", "option"),
            Map.entry("static_select", "option"),
            Map.entry("multi_static_select", "options"),
            Map.entry("external_select", "option"),
            Map.entry("multi_external_select", "options"),
            Map.entry("users_select", "user"),
            Map.entry("multi_users_select", "users"),
            Map.entry("conversations_select", "conversation"),
            Map.entry("multi_conversations_select", "conversations"),
            Map.entry("channels_select", "channel"),
            Map.entry("multi_channels_select", "channels"),
            Map.entry("datepicker", "date"),
            Map.entry("timepicker", "time"),
            Map.entry("datetimepicker", "date_time"));

    private static final Pattern TIME = Pattern.compile("([01]\\d|2[0-3]):[0-5]\\d");

    public static List<Control> in(JsonNode blocks) {
        List<Control> controls = new ArrayList<>();
        for (JsonNode block : blocks) {
            switch (block.path("type").asText()) {
                case "actions" -> block.path("elements").forEach(element -> controls.add(new Control(block, element)));
                case "input" -> controls.add(new Control(block, block.path("element")));
                case "section" -> controls.add(new Control(block, block.path("accessory")));
                default -> {}
            }
        }
        controls.removeIf(control -> !control.isButton() && !holdsValue(control.type()));
        return controls;
    }

    static boolean holdsValue(String type) {
        return VALUE_SUFFIXES.containsKey(type);
    }

    public static boolean wellFormed(String type, String value) {
        return switch (type) {
            case "datepicker" -> isDate(value);
            case "timepicker" -> TIME.matcher(value).matches();
            default -> true;
        };
    }

    public static String optionLabel(JsonNode option) {
        return VisibleText.of(option.path("text"));
    }

    public String type() {
        return element.path("type").asText();
    }

    public String blockId() {
        return block.path("block_id").asText();
    }

    public String actionId() {
        return element.path("action_id").asText();
    }

    public String label() {
        return VisibleText.of(isButton() ? element.path("text") : block.path("label"));
    }

    public boolean isButton() {
        return type().equals("button");
    }

    public boolean isInput() {
        return block.path("type").asText().equals("input");
    }

    public boolean keepsState() {
        return !isButton() && !type().equals("overflow");
    }

    public boolean dispatches() {
        return !isInput() || block.path("dispatch_action").asBoolean();
    }

    public boolean takesMany() {
        return valueSuffix().endsWith("s");
    }

    public boolean takesOptions() {
        return valueSuffix().startsWith("option");
    }

    public String valueName() {
        return valueSuffix().equals("value") || valueSuffix().equals("files")
                ? valueSuffix()
                : "selected_" + valueSuffix();
    }

    public JsonNode initialValue() {
        JsonNode initial = element.path("initial_" + valueSuffix());
        if (initial.isMissingNode() || (initial.isTextual() && initial.asText().isEmpty())) {
            return takesMany() ? JsonNodeFactory.instance.arrayNode() : NullNode.getInstance();
        }
        return initial;
    }

    public List<JsonNode> options() {
        return Stream.concat(Stream.of(element), element.path("option_groups").valueStream())
                .flatMap(group -> group.path("options").valueStream())
                .toList();
    }

    private String valueSuffix() {
        return VALUE_SUFFIXES.getOrDefault(type(), "value");
    }

    private static boolean isDate(String value) {
        try {
            return LocalDate.parse(value).toString().equals(value);
        } catch (DateTimeParseException e) {
            return false;
        }
    }
}
