package dev.studyhall.sandbox.client;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.blockkit.Control;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Lists the clicks on checkboxes and radio buttons that turn the current selection into the wanted one. */
final class CheckboxClicks {
    /** A group's whole selection after one click. */
    record Step(Control group, List<String> values) {}

    private CheckboxClicks() {}

    static List<Step> plan(Surface surface, List<String> labels, Function<Control, JsonNode> selection) {
        List<Step> steps = new ArrayList<>();
        Set<String> unmatched = new TreeSet<>(labels);
        for (Control group : Control.in(surface.blocks())) {
            if (!group.type().equals("checkboxes") && !group.type().equals("radio_buttons")) {
                continue;
            }
            List<String> selected = new ArrayList<>(selection.apply(group).findValuesAsText("value"));
            List<JsonNode> wanted = group.options().stream()
                    .filter(option -> labels.contains(Control.optionLabel(option)))
                    .toList();
            wanted.forEach(option -> unmatched.remove(Control.optionLabel(option)));
            List<String> values =
                    wanted.stream().map(option -> option.path("value").asText()).toList();
            if (group.takesMany()) {
                toggle(group, selected, values, steps);
            } else if (!values.isEmpty() && !values.equals(selected)) {
                steps.add(new Step(group, values));
            }
        }
        if (!unmatched.isEmpty()) {
            throw new IllegalArgumentException("No checkbox or radio button " + unmatched + " in " + surface);
        }
        return steps;
    }

    private static void toggle(Control group, List<String> selected, List<String> wanted, List<Step> steps) {
        for (String value : List.copyOf(selected)) {
            if (!wanted.contains(value)) {
                selected.remove(value);
                steps.add(new Step(group, List.copyOf(selected)));
            }
        }
        for (String value : wanted) {
            if (!selected.contains(value)) {
                selected.add(value);
                steps.add(new Step(group, List.copyOf(selected)));
            }
        }
    }
}
