package dev.studyhall.sandbox.blockkit;

import java.util.Set;

/** The rules for buttons, pickers and the other things that sit inside a block. */
final class ElementRules {
    private ElementRules() {}

    static void check(JsonField element, String blockType) {
        if (!allowedBlockTypes(element.type()).contains(blockType)) {
            element.reject("\"" + element.type() + "\" is not an element of " + blockType + " blocks");
            return;
        }
        element.optional("action_id", id -> id.string(255));
        element.optional("placeholder", placeholder -> placeholder.plainText(150));
        element.optional("confirm", ElementRules::confirmation);
        element.optional("max_selected_items", max -> max.integer(1, JsonField.UNLIMITED));
        switch (element.type()) {
            case "button" -> button(element);
            case "image" -> image(element);
            case "checkboxes", "radio_buttons" -> OptionRules.check(element, 10, true);
            case "static_select", "multi_static_select" -> OptionRules.check(element, 100, false);
            case "overflow" -> OptionRules.check(element, 5, false);
            case "plain_text_input" -> textInput(element);
            case "number_input" -> element.at("is_decimal_allowed").flag();
            case "file_input" -> element.optional("max_files", max -> max.integer(1, 10));
            case "datepicker", "timepicker" -> picker(element);
            default -> {}
        }
    }

    static void image(JsonField image) {
        image.at("alt_text").string(2000);
        image.optional("title", title -> title.plainText(2000));
        image.optional("image_url", url -> url.string(3000));
        image.optional("slack_file", file -> exactlyOne(file, "id", "url"));
        exactlyOne(image, "image_url", "slack_file");
    }

    private static Set<String> allowedBlockTypes(String type) {
        return switch (type) {
            case "image" -> Set.of("section");
            case "button", "overflow" -> Set.of("section", "actions");
            case "plain_text_input", "number_input", "email_text_input", "url_text_input", "file_input" ->
                Set.of("input");
            case "datetimepicker" -> Set.of("actions", "input");
            default -> Control.holdsValue(type) ? Set.of("section", "actions", "input") : Set.of();
        };
    }

    private static void button(JsonField button) {
        button.only("type", "text", "action_id", "value", "url", "style", "confirm", "accessibility_label");
        button.at("text").plainText(75);
        button.optional("value", value -> value.string(2000));
        button.optional("url", url -> url.string(3000));
        button.optional("style", style -> style.oneOf("primary", "danger"));
        button.optional("accessibility_label", label -> label.string(75));
    }

    private static void confirmation(JsonField dialog) {
        dialog.at("title").plainText(100);
        dialog.at("text").anyText(300);
        dialog.at("confirm").plainText(30);
        dialog.at("deny").plainText(30);
    }

    private static void textInput(JsonField input) {
        input.optional("min_length", min -> min.integer(0, 3000));
        input.optional("max_length", max -> max.integer(1, 3000));
        input.optional(
                "initial_value",
                value -> value.string(0, input.node().path("max_length").asInt(3000)));
    }

    private static void picker(JsonField picker) {
        picker.optional(picker.type().equals("datepicker") ? "initial_date" : "initial_time", initial -> {
            if (!Control.wellFormed(picker.type(), initial.node().asText())) {
                initial.reject("must be written " + (picker.type().equals("datepicker") ? "YYYY-MM-DD" : "HH:mm"));
            }
        });
    }

    static void exactlyOne(JsonField field, String first, String second) {
        if (field.at(first).present() == field.at(second).present()) {
            field.reject("needs exactly one of " + first + " and " + second);
        }
    }
}
