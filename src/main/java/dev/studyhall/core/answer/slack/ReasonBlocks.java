package dev.studyhall.core.answer.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.key.Revealed;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.platform.slack.blocks.RichText;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.TextRun;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a member's breakdown and a closing reply share: each option with its reason, and what to learn. */
public final class ReasonBlocks {
    private ReasonBlocks() {}

    /** The mark is the line above the option, and says in words what any symbol in it means. */
    public static List<LayoutBlock> option(String mark, Option option) {
        RichText richText =
                new RichText().add(TextRun.bold(mark)).add(TextRun.plain("\n")).markdown(option.text());
        return (option.why() == null ? richText : richText.quote().markdown(option.why())).blocks();
    }

    /** Every option, marked right or wrong, with its reason. */
    public static List<LayoutBlock> options(LetteredQuestion lettered) {
        return lettered.lines().stream()
                .flatMap(line -> option(mark(line), line.option()).stream())
                .toList();
    }

    public static String mark(LetteredQuestion.Line line) {
        return line.option().correct() ? "✅ " + line.letter() + " · Right" : line.letter() + " · Wrong";
    }

    /** Followed by the small print. */
    public static List<LayoutBlock> lessons(Revealed revealed) {
        return withSmallPrint(lessons(revealed.question()), revealed);
    }

    /** The same for a screen that has shown the idea already. */
    static List<LayoutBlock> afterIdea(Revealed revealed) {
        return withSmallPrint(lessons(List.of(), revealed.question()), revealed);
    }

    private static List<LayoutBlock> withSmallPrint(List<LayoutBlock> lessons, Revealed revealed) {
        lessons.add(Text.note(QuestionBlocks.dotted(smallPrint(revealed.revision(), revealed.question()).stream())));
        return lessons;
    }

    public static List<LayoutBlock> lessons(Question question) {
        return lessons(idea(question), question);
    }

    private static List<LayoutBlock> lessons(List<LayoutBlock> opening, Question question) {
        List<LayoutBlock> lessons = new ArrayList<>(opening);

        lessons.addAll(titled("⚠️ Common trap", question.trap()));
        if (!question.references().isEmpty()) {
            RichText links = new RichText().add(TextRun.bold("📚 Go deeper"));
            question.references()
                    .forEach(reference ->
                            links.add(TextRun.plain("\n")).add(TextRun.link(reference.title(), reference.url())));
            lessons.addAll(links.blocks());
        }
        if (!lessons.isEmpty()) {
            lessons.add(0, Text.divider());
        }
        return lessons;
    }

    public static List<LayoutBlock> idea(Question question) {
        return titled(
                question.concept() == null ? "💡 The idea" : "💡 The idea: " + Text.excerpt(question.concept()),
                question.explanation());
    }

    public static Phrase letters(LetteredQuestion lettered, Set<String> optionIds) {
        return Phrase.series(lettered.letters(optionIds), "and");
    }

    private static List<LayoutBlock> titled(String title, @Nullable String text) {
        return text == null
                ? List.of()
                : new RichText()
                        .add(TextRun.bold(title))
                        .add(TextRun.plain("\n"))
                        .markdown(text)
                        .blocks();
    }

    private static List<String> smallPrint(Revision revision, Question question) {
        List<String> parts = new ArrayList<>(List.of(revision.exam().label()));
        revision.exam()
                .topic(question.objective())
                .or(() -> revision.exam().topic(question.domain()))
                .ifPresent(topic -> parts.add(topic.id() + " " + topic.name()));
        if (question.checked() != null) {
            parts.add("Checked "
                    + DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH).format(question.checked()));
        }
        if (question.author() != null) {
            parts.add("By " + Words.echo(question.author()));
        }
        if (revision.writer() != null) {
            parts.add("Written by a member");
        }
        parts.add(question.id());
        return parts;
    }

    public static Phrase voided() {
        return Phrase.of(
                "🚫 **This question was voided.** It counts for nobody and breaks no streak. Don't rely on any answer that you saw for it.");
    }

    /** Shown first, so that nobody learns from a question that the bank has taken back. */
    public static List<LayoutBlock> caution(Revision revision) {
        return switch (revision.standing()) {
            case CURRENT -> List.of();
            case REKEYED -> List.of(Text.note("✏️ This question's answer has been corrected, and the scores with it."));
            case REWORDED -> List.of(Text.note("This question has since been reworded. It is shown as it was asked."));
            case RETRACTED ->
                new RichText()
                        .add(
                                TextRun.bold(
                                        "⚠️ Do not rely on this answer. The question has since been withdrawn, or its answer has changed."))
                        .blocks();
        };
    }
}
