package dev.studyhall.features.daily.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.answer.slack.QuestionBlocks;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.Post;
import dev.studyhall.core.question.AskedQuestion;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.text.Phrase;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A question in a channel. It is never edited, so it holds nothing that changes while it is open.
 *
 * @param lastTurnout how many answered the channel's previous question, once that has closed
 */
public record PostView(Post post, Group group, Exam exam, AskedQuestion question, Optional<Integer> lastTurnout) {
    public Card card() {
        String title = exam.label() + " " + name();
        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.header(title)));
        String about = QuestionBlocks.dotted(QuestionBlocks.about(exam, question));
        if (!about.isEmpty()) {
            blocks.add(Text.note(about));
        }
        blocks.addAll(QuestionBlocks.asked(exam, question));
        blocks.add(QuestionBlocks.letters(question, post.id()));
        blocks.addAll(footer());
        String domain =
                exam.domain(question.domain()).map(it -> ": " + it.name()).orElse("");
        return new Card(title, title + domain + ". Tap a letter to answer in private.", blocks);
    }

    private String name() {
        if (!post.scheduled()) {
            return "extra question";
        }
        return post.outOf() == 1 ? "question of the day" : "question " + post.ordinal() + " of " + post.outOf();
    }

    private List<LayoutBlock> footer() {
        ZonedDateTime closes = post.closesAt().atZone(group.schedule().zone());
        LayoutBlock terms = Text.markedUpNote("%s · Open until <!date^%d^{date_long_pretty} at {time}|%s>"
                .formatted(
                        question.choose() > 1 ? "Tap any letter to choose your answers" : "Your answer is private",
                        closes.toEpochSecond(),
                        Text.time(closes)));
        List<String> news = new ArrayList<>();
        lastTurnout
                .filter(count -> count > 0)
                .ifPresent(count -> news.add(Phrase.number(count) + " answered the last one"));
        LocalDate examDate = group.plan().examDate();
        long days = examDate == null ? -1 : ChronoUnit.DAYS.between(post.date(), examDate);
        if (days >= 0) {
            news.add(days == 0 ? "Exam day. Good luck!" : Phrase.count(days, "day") + " to the exam");
        }
        return news.isEmpty() ? List.of(terms) : List.of(terms, Text.note(QuestionBlocks.dotted(news.stream())));
    }
}
