package dev.studyhall.core.answer.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.AskedQuestion;
import dev.studyhall.core.question.Difficulty;
import dev.studyhall.core.question.check.ChooseCount;
import dev.studyhall.core.question.check.ProductNames;
import dev.studyhall.platform.slack.blocks.Pictures;
import dev.studyhall.platform.slack.blocks.RichText;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.TextRun;
import dev.studyhall.platform.slack.blocks.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The parts that every showing of a question shares.  */
public final class QuestionBlocks {
    private static final List<String> NUMBERS = List.of("ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX");

    private QuestionBlocks() {}

    static String number(int count) {
        return count <= NUMBERS.size() ? NUMBERS.get(count - 1) : Integer.toString(count);
    }

    public static String choose(AskedQuestion question) {
        return "Choose " + number(question.choose());
    }

    /** "Serving and scaling models · Medium". The objective is left out, since its name can give the answer away. */
    public static Stream<String> about(Exam exam, AskedQuestion question) {
        return Stream.concat(
                exam.domain(question.domain()).map(Exam.Domain::name).stream(),
                Stream.ofNullable(question.difficulty()).map(Difficulty::label));
    }

    public static String dotted(Stream<String> parts) {
        return parts.collect(Collectors.joining("  ·  "));
    }

    /** With its picture. */
    public static List<LayoutBlock> stem(AskedQuestion question) {
        List<LayoutBlock> blocks = new ArrayList<>(
                new RichText().markdown(ChooseCount.dropped(question.stem())).blocks());
        Optional.ofNullable(question.image())
                .map(image -> Pictures.of(image.url(), image.alt()))
                .ifPresent(blocks::add);
        return blocks;
    }

    /** The stem, then every option in full after its letter. */
    public static List<LayoutBlock> question(AskedQuestion question) {
        List<LayoutBlock> blocks = stem(question);
        if (question.choose() > 1) {
            blocks.addAll(
                    new RichText().add(TextRun.bold(choose(question) + ".")).blocks());
        }
        question.lines()
                .forEach(line -> blocks.addAll(new RichText()
                        .add(TextRun.bold(line.letter() + ".  "))
                        .markdown(line.text())
                        .blocks()));
        return blocks;
    }

    /** The same for someone who is to answer it, with a footnote on any renamed product. */
    public static List<LayoutBlock> asked(Exam exam, AskedQuestion question) {
        List<LayoutBlock> blocks = question(question);
        ProductNames.footnote(exam, question).map(Text::note).ifPresent(blocks::add);
        return blocks;
    }

    public static LayoutBlock letters(AskedQuestion question, UUID showingId) {
        return letters(question, AnswerHandlers.ANSWER, showingId);
    }

    /** The buttons' action id is {@code action:letter}. */
    public static LayoutBlock letters(AskedQuestion question, String action, UUID showingId) {
        return Widgets.row(question.lines().stream()
                .map(line -> Widgets.button(line.letter(), action + ":" + line.letter(), showingId))
                .toList());
    }
}
