package dev.studyhall.slack.coach;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.domain.Phrase;
import dev.studyhall.domain.learning.Pace;
import dev.studyhall.domain.learning.Readiness;
import dev.studyhall.slack.kit.Text;
import dev.studyhall.slack.kit.Voice;
import dev.studyhall.slack.question.PracticeHandlers;
import dev.studyhall.study.coach.Overviews;
import dev.studyhall.study.coach.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Readiness and pace, as Home, {@code /quiz stats} and {@code /quiz goal} show them. */
final class ProgressBlocks {
    private static final int BAR_CELLS = 5;

    private final Voice voice;

    ProgressBlocks(Voice voice) {
        this.voice = voice;
    }

    /** "🟦🟦🟦⬜⬜  60%  Serving models". */
    static Phrase bar(int percent, Object label) {
        return Phrase.of("{}  **{}%**  {}", Text.bar(percent, BAR_CELLS), percent, label);
    }

    List<LayoutBlock> readiness(Progress progress) {
        Readiness readiness = progress.readiness();
        List<LayoutBlock> blocks = new ArrayList<>();
        blocks.add(
                readiness instanceof Readiness.Estimate estimate
                        ? voice.say(
                                "Expected score on this bank: **{}%**, likely between {} and {}%.",
                                estimate.expected(), estimate.low(), estimate.high())
                        : voice.say(
                                "No estimate yet. It takes **{}**{}.",
                                Phrase.count(((Readiness.Missing) readiness).needed(), "more new question"),
                                readiness.domains().isEmpty() ? "" : ", so that every domain is sampled"));
        if (!readiness.domains().isEmpty()) {
            blocks.add(voice.lines(readiness.domains().stream()
                    .limit(30)
                    .map(score -> domain(progress, score))
                    .toList()));
        }
        String met = "You have met " + Phrase.number(progress.seen()) + " of "
                + Phrase.count(progress.bankSize(), "question") + ".";
        blocks.add(Text.note(
                readiness instanceof Readiness.Estimate
                        ? met + " The estimate rests on " + Phrase.count(readiness.answered(), "recent first attempt")
                                + ", and four scores in five fall in its range. The real exam may be harder or easier."
                        : met));
        return blocks;
    }

    Phrase pace(Pace pace) {
        Phrase when = Phrase.of(
                "🎯 **{}** on {}, {}.",
                pace.goal().exam().toUpperCase(Locale.ROOT),
                Phrase.day(pace.goal().date()),
                pace.daysLeft() == 0
                        ? "today"
                        : pace.daysLeft() == 1 ? "tomorrow" : "in " + Phrase.count(pace.daysLeft(), "day"));
        if (pace.daysLeft() == 0) {
            return Phrase.of("{} Good luck!", when);
        }
        return Phrase.of(
                "{} {}{}",
                when,
                pace.unseen() == 0
                        ? Phrase.of("You have met the whole bank.")
                        : Phrase.of(
                                "**{} a day** covers the {} that you have yet to meet.",
                                Phrase.count(pace.newADay(), "new question"),
                                Phrase.number(pace.unseen())),
                pace.reviewsADay() == 0
                        ? ""
                        : " What you have answered so far adds about " + Phrase.count(pace.reviewsADay(), "review")
                                + " a day.");
    }

    static Phrase standing(Overviews.Standing standing) {
        return Phrase.of(
                "{}  {}{}",
                new Phrase.ChannelLink(standing.channel()),
                standing.row()
                        .map(row -> Phrase.of(
                                "{} this week, with {}",
                                row.rank() == 0
                                        ? Phrase.of("Hidden")
                                        : Phrase.of("**Rank {}** of {}", row.rank(), standing.ranked()),
                                Phrase.count(row.points(), "point")))
                        .orElse(Phrase.of("No answer yet this week")),
                standing.streak() == 0 ? "" : Phrase.of("  ·  🔥 **{}-day** streak", standing.streak()));
    }

    static ButtonElement drillButton(Progress progress) {
        boolean sampled = progress.readiness() instanceof Readiness.Estimate;
        return PracticeHandlers.drillButton(
                progress.focus()
                        .map(domain -> sampled ? "Drill my weakest domain" : "Fill the gap")
                        .orElse("Practise " + progress.exam().label()),
                progress.drill());
    }

    private static Phrase domain(Progress progress, Readiness.DomainScore score) {
        String name = progress.name(score);
        return score.needed() > 0
                ? Phrase.of("{}  {}: needs {} more", "▫️".repeat(BAR_CELLS), name, score.needed())
                : bar(score.expected(), name);
    }
}
