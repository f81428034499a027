package dev.studyhall.features.importing.slack;

import com.slack.api.model.block.InputBlock;
import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.view.View;
import dev.studyhall.platform.slack.blocks.FormFields;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Inputs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The form behind {@code /quiz import}, out and back.
 *
 * @param boxes what is pasted in each box, which may be nothing
 */
record ImportForm(@Nullable String exam, @Nullable String name, List<String> boxes) {
    static final String ID = "import";
    static final String MORE = "import_more";
    static final String STARTERS = "import_starters";
    static final String EXAM = "exam";
    static final String FILE = "file";

    private static final String NAME = "name";
    private static final String BOX = "box:";
    private static final int FIRST_BOXES = 2;
    private static final int MAX_BOXES = 20;

    static ImportForm blank(@Nullable String exam) {
        return new ImportForm(exam, null, Collections.nCopies(FIRST_BOXES, ""));
    }

    static ImportForm of(Inputs inputs, int boxes) {
        return new ImportForm(
                inputs.one(EXAM).orElse(null),
                inputs.one(NAME)
                        .map(String::strip)
                        .filter(name -> !name.isEmpty())
                        .orElse(null),
                IntStream.range(0, Math.max(FIRST_BOXES, Math.min(boxes, MAX_BOXES)))
                        .mapToObj(box -> inputs.one(BOX + box).orElse(""))
                        .toList());
    }

    static ImportForm of(Inputs inputs) {
        return of(inputs, MAX_BOXES);
    }

    /** A box that is filled to the last character was cut there, so the next one goes on in the same line. */
    String pasted() {
        return boxes.stream()
                .filter(box -> !box.isEmpty())
                .map(box -> box.length() >= FormFields.MAX_TEXT || box.endsWith("\n") ? box : box + "\n")
                .collect(Collectors.joining());
    }

    View view(List<LayoutBlock> above) {
        List<LayoutBlock> blocks = new ArrayList<>(above);
        blocks.add(
                Text.note(
                        "Hand over your questions as they are: a spreadsheet, a Word file, text, JSON, a Moodle export or a practice page that you copied. You see a preview before anything changes."));
        blocks.add(Text.withButton(
                "Only notes so far? Start from a spreadsheet, or have an assistant write the questions.",
                Widgets.button("Get a template and a prompt", STARTERS, "both")));
        blocks.add(
                FormFields.hinted(
                        FormFields.line(EXAM, "Exam", exam, 40),
                        "An id to type after the command, like az-104. A new one starts a bank that only this workspace sees."));
        blocks.add(FormFields.optional(FormFields.line(NAME, "Full name, for a new exam", name, 100)));
        blocks.add(FormFields.optional(
                FormFields.hinted(FormFields.file(FILE, "A file"), "Up to 10 MB and 20,000 questions.")));
        for (int box = 0; box < boxes.size(); box++) {
            InputBlock input = FormFields.optional(FormFields.box(
                    BOX + box,
                    box == 0 ? "Or paste them" : "Continued (" + (box + 1) + ")",
                    boxes.get(box),
                    FormFields.MAX_TEXT));
            blocks.add(
                    box == 0
                            ? FormFields.hinted(
                                    input,
                                    "A box holds 3,000 characters. Stop at the end of a line and go on in the next.")
                            : input);
        }
        if (boxes.size() < MAX_BOXES) {
            blocks.add(Widgets.row(Widgets.button("Add a box", MORE, boxes.size() + 1)));
        }
        return Widgets.form("Import questions", "Preview", ID, "", blocks);
    }
}
