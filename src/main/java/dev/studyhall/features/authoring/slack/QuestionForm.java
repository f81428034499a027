package dev.studyhall.features.authoring.slack;

import com.slack.api.model.block.InputBlock;
import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.composition.OptionObject;
import com.slack.api.model.view.View;
import dev.studyhall.core.bank.QuestionVersion;
import dev.studyhall.core.question.Difficulty;
import dev.studyhall.core.question.Question;
import dev.studyhall.features.authoring.Authoring;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.slack.blocks.FormFields;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The form in which a question is written or edited.
 *
 * @param base null for a new question
 * @param options how many it has room for
 */
record QuestionForm(String exam, @Nullable QuestionVersion base, int options) {
    static final String ID = "question";
    static final String MORE = "question_more";

    static QuestionForm parse(String state) {
        String[] parts = state.split(" ", 3);
        if (parts.length < 2) {
            throw MemberException.stale();
        }
        return new QuestionForm(
                parts[0],
                parts.length == 3 ? Click.parse(parts[2], QuestionVersion::parse) : null,
                Click.parse(parts[1], Integer::valueOf));
    }

    View view(Authoring.Target target, FormValues entries) {
        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.note(about(target))));
        blocks.add(text(
                entries,
                FormValues.STEM,
                "Question",
                input -> FormFields.hinted(
                        input, "Backticks make code. Leave out “Choose two”: it follows from your ticks.")));
        List<OptionObject> letters = new ArrayList<>();
        for (int place = 0; place < entries.options(); place++) {
            String letter = FormValues.letter(place);
            blocks.add(text(
                    entries,
                    FormValues.OPTION + letter,
                    "Option " + letter,
                    place < 2 ? input -> input : FormFields::optional));
            blocks.add(text(
                    entries, FormValues.WHY + letter, "Why " + letter + " is right or wrong", FormFields::optional));
            letters.add(Widgets.option(letter, letter));
        }
        if (entries.options() < Question.MAX_OPTIONS) {
            blocks.add(Widgets.row(Widgets.button("Add an option", MORE, state(entries.options() + 1))));
        }
        blocks.addAll(FormFields.checkboxes(FormValues.RIGHT, "Right answers", letters, entries.right()));
        blocks.add(text(entries, FormValues.EXPLANATION, "The idea behind it", FormFields::optional));
        blocks.add(text(entries, FormValues.TRAP, "Common trap", FormFields::optional));
        blocks.add(text(
                entries,
                FormValues.CONCEPT,
                "What it tests",
                input -> FormFields.optional(FormFields.hinted(
                        input, "A few words. They name the question in a member's history, once it is answered."))));
        blocks.add(text(entries, FormValues.LINK, "Link to read more", FormFields::optional));
        blocks.add(text(entries, FormValues.IMAGE, "Picture's https address", FormFields::optional));
        List<OptionObject> domains = target.exam().domains().stream()
                .limit(100)
                .map(it -> Widgets.option(it.name(), it.id()))
                .toList();
        if (!domains.isEmpty()) {
            blocks.add(FormFields.optional(
                    FormFields.select(FormValues.DOMAIN, "Domain", domains, entries.text(FormValues.DOMAIN))));
        }
        blocks.add(FormFields.optional(FormFields.select(
                FormValues.DIFFICULTY,
                "Difficulty",
                Arrays.stream(Difficulty.values())
                        .map(level -> Widgets.option(level.label(), level.word()))
                        .toList(),
                entries.text(FormValues.DIFFICULTY))));
        return Widgets.form(
                base == null ? "Write a question" : "Edit the question",
                "Preview",
                ID,
                state(entries.options()),
                blocks);
    }

    private String about(Authoring.Target target) {
        String label = target.exam().label();
        if (base != null) {
            return label + ". The change holds in this workspace only, and you see a preview first.";
        }
        return target.newBank()
                ? "This starts a new bank, " + label + ", which you own and only this workspace sees."
                : "For " + label + ", in this workspace only."
                        + (target.needsApproval()
                                ? " One of its owners or an admin approves it before it is used."
                                : "");
    }

    private String state(int room) {
        return exam + " " + room + (base == null ? "" : " " + base);
    }

    /** Options and their reasons get one line unless they need more, so that the form stays short. */
    private static LayoutBlock text(FormValues entries, String id, String label, UnaryOperator<InputBlock> finish) {
        String text = entries.text(id);
        if (text != null && !FormValues.fitsAnInput(text)) {
            return Text.note(label + ": too long for a Slack form, so it stays as it is.");
        }
        boolean tall = id.equals(FormValues.STEM)
                || id.equals(FormValues.EXPLANATION)
                || (text != null && (text.contains("\n") || text.length() > 70));
        return finish.apply(
                tall
                        ? FormFields.box(id, label, text, FormFields.MAX_TEXT)
                        : FormFields.line(id, label, text, FormFields.MAX_TEXT));
    }
}
