package dev.studyhall.features.ask.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.answer.slack.QuestionBlocks;
import dev.studyhall.core.answer.slack.ReasonBlocks;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.AskedQuestion;
import dev.studyhall.features.ask.AskThread;
import dev.studyhall.features.ask.AskedLine;
import dev.studyhall.features.practice.slack.PracticeHandlers;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.RichText;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.TextRun;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The messages of Ask the group. None shows a key, or what anyone picked. */
public record AskView(Renderer render) {
    public Card threadStart(AskThread thread, Revision revision) {
        Exam exam = revision.exam();
        AskedQuestion question = revision.asked(thread.order());
        List<LayoutBlock> blocks = new ArrayList<>(List.of(
                Text.header("💬 Asked in the group"),
                Text.note(QuestionBlocks.dotted(
                        Stream.concat(Stream.of(exam.label()), QuestionBlocks.about(exam, question))))));
        blocks.addAll(ReasonBlocks.caution(revision));
        blocks.addAll(QuestionBlocks.asked(exam, question));
        blocks.add(Widgets.row(PracticeHandlers.questionButton("Try it first", thread.questionId())));
        blocks.add(Text.note("A member asks about this question in the thread, which may give its answer away"));
        return render.card(Phrase.of("A member asks about a {} question, in this thread.", exam.label()), blocks);
    }

    public Card line(AskedLine line, AskThread thread) {
        List<LayoutBlock> blocks =
                new ArrayList<>(List.of(render.text("💬 {} asks:", new Phrase.Mention(line.member()))));
        blocks.addAll(quoted(line.line()));
        if (!line.order().equals(thread.order())) {
            blocks.add(
                    Text.note("They saw the options in another order: " + letters(line.order(), thread.order()) + "."));
        }
        return render.card(Phrase.of("A member asks the group about this question."), blocks);
    }

    public Card erased() {
        return render.card(Phrase.of("A member asked about this question, and has since erased their data."));
    }

    public Card notPosted(String channel, String line) {
        Phrase news = Phrase.of(
                "I could not post your line in {}. Its thread was deleted, the question was withdrawn, asking was switched off, or I may not post there.",
                new Phrase.ChannelLink(channel));
        List<LayoutBlock> blocks = new ArrayList<>(List.of(render.text(news)));
        blocks.addAll(quoted(line));
        blocks.add(render.tip("To ask again, open the breakdown from `/quiz history`."));
        return render.card(Phrase.of("Your line for the group was not posted."), blocks);
    }

    private static List<LayoutBlock> quoted(String line) {
        return new RichText().quote().add(TextRun.plain(line)).blocks();
    }

    /** "their A is C here, their C is A here". */
    private static String letters(List<String> theirs, List<String> here) {
        return IntStream.range(0, theirs.size())
                .filter(place -> here.indexOf(theirs.get(place)) != place)
                .mapToObj(place -> "their %c is %c here".formatted('A' + place, 'A' + here.indexOf(theirs.get(place))))
                .collect(Collectors.joining(", "));
    }
}
