package dev.studyhall.core.answer.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.Answer;
import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.answer.Verdict;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Pages;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.TextRun;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;

/** A member's own result: the verdict and why, which fit a phone's first screen, and then the question and the other options. */
public final class BreakdownView {
    /** What became of one option, in the order in which a member wants to read about them. */
    private enum Mark {
        WRONG_PICK("❌ ", "Wrong, and you picked it", "wrongly picked"),
        MISSED("👉 ", "Right, but you did not pick it", "missed"),
        RIGHT_PICK("✅ ", "Right, and you picked it", "right"),
        LEFT("", "Wrong", "");

        final String symbol;
        final String sentence;
        final String word;

        Mark(String symbol, String sentence, String word) {
            this.symbol = symbol;
            this.sentence = sentence;
            this.word = word;
        }

        static Mark of(LetteredQuestion.Line line, Answer answer) {
            boolean picked = answer.picked().contains(line.option().id());
            return line.option().correct() ? (picked ? RIGHT_PICK : MISSED) : (picked ? WRONG_PICK : LEFT);
        }
    }

    private final Renderer render;
    private final Registry registry;

    BreakdownView(Services services) {
        this.render = services.render();
        this.registry = services.registry();
    }

    public static String verdict(Verdict verdict) {
        return switch (verdict) {
            case RIGHT -> "✅ Correct";
            case PARTLY_RIGHT -> "🔶 Partly right";
            case WRONG -> "❌ Not this time";
        };
    }

    /** {@code onward} says whether it needs buttons that lead to other questions. */
    Card of(Reply.Breakdown breakdown, int page, boolean onward) {
        Map<Mark, List<LetteredQuestion.Line>> marked = breakdown.lettered().lines().stream()
                .collect(Collectors.groupingBy(
                        line -> Mark.of(line, breakdown.answer()), TreeMap::new, Collectors.toList()));
        UUID id = breakdown.showing().id();
        // The head differs between a fresh breakdown and a reopened one, so it stays out of what is paged.
        List<LayoutBlock> blocks = head(breakdown, marked);
        blocks.addAll(Pages.page(body(breakdown, marked), page, AnswerHandlers.BREAKDOWN, id));
        breakdown.links().forEach(link -> blocks.add(render.text("{}", TextRun.link(link.label(), link.url()))));
        breakdown
                .saved()
                .filter(note -> !note.isEmpty())
                .ifPresent(note -> blocks.add(render.text("**📝 Your note**\n{}", note)));
        blocks.addAll(Widgets.rows(buttons(breakdown, onward)));
        String exam = breakdown.revision().exam().label();
        return new Card(exam + " breakdown", "Your breakdown of the " + exam + " question is ready.", blocks);
    }

    private List<ButtonElement> buttons(Reply.Breakdown breakdown, boolean onward) {
        List<ReplyButtons> features = registry.all(ReplyButtons.class);
        List<ButtonElement> buttons = new ArrayList<>();
        if (onward) {
            features.forEach(feature ->
                    feature.next(breakdown.showing()).map(Widgets::primary).ifPresent(buttons::add));
        }
        features.forEach(feature -> buttons.addAll(feature.under(breakdown)));
        return buttons;
    }

    private List<LayoutBlock> head(Reply.Breakdown breakdown, Map<Mark, List<LetteredQuestion.Line>> marked) {
        LetteredQuestion lettered = breakdown.lettered();
        Phrase picked = ReasonBlocks.letters(lettered, breakdown.answer().picked());
        List<Phrase> lines = new ArrayList<>();
        lines.add(
                breakdown.verdict() == Verdict.RIGHT
                        ? Phrase.of("You picked **{}**, and that is the answer.", picked)
                        : Phrase.of(
                                "{} The answer is **{}**.",
                                breakdown.answer().picked().isEmpty()
                                        ? "You left this unanswered."
                                        : Phrase.of("You picked **{}**.", picked),
                                ReasonBlocks.letters(
                                        lettered, lettered.question().key())));
        if (breakdown.verdict() == Verdict.PARTLY_RIGHT) {
            marked.forEach((mark, options) -> {
                if (mark != Mark.LEFT) {
                    lines.add(Phrase.of(
                            "{}**{}** {}",
                            mark.symbol,
                            Phrase.series(
                                    options.stream()
                                            .map(LetteredQuestion.Line::letter)
                                            .toList(),
                                    "and"),
                            mark.word));
                }
            });
        }
        List<LayoutBlock> blocks = new ArrayList<>(List.of(
                Text.header(verdict(breakdown.verdict())),
                render.lines(lines),
                Text.note(QuestionBlocks.dotted(notes(breakdown).stream()))));
        blocks.addAll(0, ReasonBlocks.caution(breakdown.revision()));
        blocks.add(Text.divider());
        return blocks;
    }

    private static List<LayoutBlock> body(Reply.Breakdown breakdown, Map<Mark, List<LetteredQuestion.Line>> marked) {
        List<LayoutBlock> deciding = new ArrayList<>();
        List<LayoutBlock> others = new ArrayList<>();
        marked.forEach((mark, lines) -> lines.forEach(line -> (mark == Mark.LEFT ? others : deciding)
                .addAll(ReasonBlocks.option(mark.symbol + line.letter() + " · " + mark.sentence, line.option()))));
        List<LayoutBlock> blocks = new ArrayList<>(deciding);
        blocks.addAll(ReasonBlocks.idea(breakdown.revealed().question()));
        blocks.addAll(List.of(Text.divider(), Text.note("The question")));
        blocks.addAll(QuestionBlocks.stem(breakdown.lettered().withoutKey()));
        if (!others.isEmpty()) {
            blocks.add(Text.note("Other options"));
            blocks.addAll(others);
        }
        blocks.addAll(ReasonBlocks.afterIdea(breakdown.revealed()));
        return blocks;
    }

    private static List<String> notes(Reply.Breakdown breakdown) {
        List<String> parts = new ArrayList<>();
        if (breakdown.answer().guessed() && !breakdown.revision().isRetracted()) {
            parts.add("You guessed, so it comes back like a miss");
        } else if (!breakdown.fresh() && !breakdown.answer().picked().isEmpty()) {
            parts.add("You answered this earlier, and the first answer stands");
        }
        if (breakdown.answer().ranked()) {
            parts.add(
                    switch (breakdown.verdict()) {
                        case RIGHT -> "1 point";
                        case PARTLY_RIGHT -> "No point: that takes all the right options and no others";
                        case WRONG -> "No point, but the day counts for your streak";
                    });
        } else {
            parts.add(breakdown.showing().whyUnranked());
        }
        breakdown.saved().ifPresent(note -> parts.add("🔖 Saved"));
        if (breakdown.streak() > 1) {
            parts.add("🔥 " + breakdown.streak() + "-day streak");
        }
        return parts;
    }
}
