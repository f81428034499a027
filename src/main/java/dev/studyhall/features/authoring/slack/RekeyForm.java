package dev.studyhall.features.authoring.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.view.View;
import dev.studyhall.core.answer.slack.QuestionBlocks;
import dev.studyhall.core.bank.QuestionVersion;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.core.question.check.ChooseCount;
import dev.studyhall.features.authoring.WrittenQuestion;
import dev.studyhall.platform.slack.blocks.FormFields;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Inputs;
import dev.studyhall.platform.slack.route.Submission;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The short form that changes only which options are right. */
final class RekeyForm {
    static final String ID = "rekey";

    private static final String RIGHT = "right";
    private static final String WHY = "why";

    private RekeyForm() {}

    /** The letters are the case's, and each box carries its option's place in the question. */
    static View view(LetteredQuestion lettered, String exam, QuestionVersion base) {
        List<Option> options = lettered.question().options();
        List<LayoutBlock> blocks = new ArrayList<>(QuestionBlocks.question(lettered.withoutKey()));
        blocks.addAll(FormFields.checkboxes(
                RIGHT,
                "Right answers",
                lettered.lines().stream()
                        .map(line -> Widgets.option(
                                line.letter() + ". "
                                        + Text.excerpt(line.option().text()),
                                options.indexOf(line.option())))
                        .toList(),
                options.stream()
                        .filter(Option::correct)
                        .map(option -> Integer.toString(options.indexOf(option)))
                        .collect(Collectors.toSet())));
        blocks.add(
                FormFields.optional(
                        FormFields.hinted(
                                FormFields.box(WHY, "Why", null, FormFields.MAX_TEXT),
                                "It replaces the reasons that argued for the old answer. Options are shuffled, so name them by their words.")));
        String places = lettered.lines().stream()
                .map(line -> Integer.toString(options.indexOf(line.option())))
                .collect(Collectors.joining(","));
        return Widgets.form("Change the answer", "Preview", ID, exam + " " + base + " " + places, blocks);
    }

    /** The one that the form was filled in from. */
    static QuestionVersion version(Submission submission) {
        String[] state = submission.metadata().split(" ", 3);
        return Click.parse(state[Math.min(1, state.length - 1)], QuestionVersion::parse);
    }

    static WrittenQuestion read(Submission submission, Question base) {
        String[] state = submission.metadata().split(" ", 3);
        Question question = rekeyed(submission.inputs(), base);
        List<String> places = state.length < 3 ? List.of() : List.of(state[2].split(",", -1));
        List<String> order = question.options().stream()
                .sorted(Comparator.comparingInt(option ->
                        places.indexOf(Integer.toString(question.options().indexOf(option)))))
                .map(Option::id)
                .toList();
        return new WrittenQuestion(state[0], version(submission), question, order);
    }

    private static Question rekeyed(Inputs inputs, Question base) {
        Set<String> ticked = inputs.ticked(RIGHT);
        List<Option> options = IntStream.range(0, base.options().size())
                .mapToObj(place -> {
                    Option old = base.options().get(place);
                    return new Option(old.id(), old.text(), ticked.contains(Integer.toString(place)), old.why());
                })
                .toList();
        Question rekeyed = base.withOptions(options)
                .explained(inputs.one(WHY).filter(why -> !why.isBlank()).orElse(base.explanation()), base.trap());
        if (options.stream().map(Option::correct).distinct().count() < 2) {
            throw new Submission.Hint(RIGHT, Phrase.of("Tick at least one option, and leave at least one unticked."));
        }
        if (rekeyed.key().equals(base.key())) {
            throw new Submission.Hint(RIGHT, Phrase.of("That is the answer already. Tick another, or cancel."));
        }

        ChooseCount.fault(rekeyed).ifPresent(fault -> {
            throw new Submission.Hint(
                    RIGHT, Phrase.of("These ticks don't fit: {}. To change that too, use Edit.", fault));
        });
        return rekeyed;
    }
}
