package dev.studyhall.platform.slack.blocks;

import com.slack.api.model.block.InputBlock;
import com.slack.api.model.block.composition.OptionObject;
import com.slack.api.model.block.element.BlockElement;
import com.slack.api.model.block.element.CheckboxesElement;
import com.slack.api.model.block.element.DatePickerElement;
import com.slack.api.model.block.element.FileInputElement;
import com.slack.api.model.block.element.MultiUsersSelectElement;
import com.slack.api.model.block.element.PlainTextInputElement;
import com.slack.api.model.block.element.RadioButtonsElement;
import com.slack.api.model.block.element.StaticSelectElement;
import dev.studyhall.platform.Batches;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A form's inputs, each found again by its block id. */
public final class FormFields {
    /** The most that Slack lets a text input hold. */
    public static final int MAX_TEXT = 3_000;

    private static final String VALUE = "value";

    /** Slack's limit for one group of checkboxes. */
    public static final int GROUP_SIZE = 10;

    private FormFields() {}

    public static InputBlock line(String id, String label, @Nullable String initial, int maxLength) {
        return text(id, label, initial, maxLength, false);
    }

    public static InputBlock box(String id, String label, @Nullable String initial, int maxLength) {
        return text(id, label, initial, maxLength, true);
    }

    public static InputBlock select(String id, String label, List<OptionObject> options, @Nullable String chosen) {
        return Widgets.input(
                id,
                label,
                StaticSelectElement.builder()
                        .actionId(VALUE)
                        .options(options)
                        .initialOption(options.stream()
                                .filter(option -> option.getValue().equals(chosen))
                                .findFirst()
                                .orElse(null))
                        .build());
    }

    public static InputBlock radio(String id, String label, List<OptionObject> options) {
        return Widgets.input(
                id,
                label,
                RadioButtonsElement.builder().actionId(VALUE).options(options).build());
    }

    /** As many groups as it takes. The first has this id, and the others that id, a colon and a number. */
    public static List<InputBlock> checkboxes(String id, String label, List<OptionObject> all, Set<String> ticked) {
        List<InputBlock> groups = new ArrayList<>();
        for (List<OptionObject> options : Batches.of(all, GROUP_SIZE)) {
            int from = groups.size() * GROUP_SIZE;
            InputBlock group = Widgets.input(
                    from == 0 ? id : id + ":" + from,
                    from == 0 ? label : label + ", continued",
                    boxes(VALUE, options, ticked));
            group.setOptional(all.size() > GROUP_SIZE);
            groups.add(group);
        }
        return groups;
    }

    public static BlockElement boxes(String actionId, List<OptionObject> options, Set<String> ticked) {
        List<OptionObject> initial = options.stream()
                .filter(option -> ticked.contains(option.getValue()))
                .toList();
        return CheckboxesElement.builder()
                .actionId(actionId)
                .options(options)
                .initialOptions(initial.isEmpty() ? null : initial)
                .build();
    }

    public static InputBlock members(String id, String label, Set<String> chosen, int most) {
        return Widgets.input(
                id,
                label,
                MultiUsersSelectElement.builder()
                        .actionId(VALUE)
                        .initialUsers(
                                chosen.isEmpty()
                                        ? null
                                        : chosen.stream().sorted().toList())
                        .maxSelectedItems(most)
                        .build());
    }

    public static InputBlock date(String id, String label, @Nullable LocalDate initial) {
        return Widgets.input(
                id,
                label,
                DatePickerElement.builder()
                        .actionId(VALUE)
                        .initialDate(Objects.toString(initial, null))
                        .build());
    }

    public static InputBlock file(String id, String label) {
        return Widgets.input(
                id,
                label,
                FileInputElement.builder().actionId(VALUE).maxFiles(1).build());
    }

    public static InputBlock optional(InputBlock input) {
        input.setOptional(true);
        return input;
    }

    public static InputBlock hinted(InputBlock input, String hint) {
        input.setHint(Text.plain(hint));
        return input;
    }

    private static InputBlock text(
            String id, String label, @Nullable String initial, int maxLength, boolean multiline) {
        return Widgets.input(
                id,
                label,
                PlainTextInputElement.builder()
                        .actionId(VALUE)
                        .multiline(multiline)
                        .initialValue(initial == null || initial.isEmpty() ? null : initial)
                        .maxLength(maxLength)
                        .build());
    }
}
