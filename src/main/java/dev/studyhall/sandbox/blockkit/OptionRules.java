package dev.studyhall.sandbox.blockkit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

final class OptionRules {
    private OptionRules() {}

    static void check(JsonField element, int maxOptions, boolean allowsMrkdwn) {
        List<JsonField> options = offered(element, maxOptions);
        Set<String> values = new HashSet<>();
        for (JsonField option : options) {
            Consumer<JsonField> label = allowsMrkdwn ? text -> text.anyText(75) : text -> text.plainText(75);
            label.accept(option.at("text"));
            option.optional("description", label);
            // Slack's SDKs disagree (75 or 150), so the lower one holds.
            option.at("value").string(75);
            option.at("value").unique(values);
        }
        Consumer<JsonField> isOffered = initial -> {
            if (options.stream().noneMatch(option -> option.node().equals(initial.node()))) {
                initial.reject("must equal one of the options");
            }
        };
        boolean multiple = element.type().equals("checkboxes") || element.type().startsWith("multi_");
        element.optional(
                multiple ? "initial_option" : "initial_options",
                wrong -> wrong.reject("is not a property of " + element.type()));
        element.optional("initial_option", isOffered);
        element.optional(
                "initial_options",
                initial -> initial.items(1, JsonField.UNLIMITED).forEach(isOffered));
    }

    private static List<JsonField> offered(JsonField element, int maxOptions) {
        if (!element.type().endsWith("_select") || !element.at("option_groups").present()) {
            return element.at("options").items(1, maxOptions);
        }
        ElementRules.exactlyOne(element, "options", "option_groups");
        List<JsonField> options = new ArrayList<>();
        for (JsonField group : element.at("option_groups").items(1, 100)) {
            group.at("label").plainText(75);
            options.addAll(group.at("options").items(1, maxOptions));
        }
        return options;
    }
}
