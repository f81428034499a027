package dev.studyhall.features.readiness.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.features.practice.slack.PracticeHandlers;
import dev.studyhall.features.readiness.Pace;
import dev.studyhall.features.readiness.Progress;
import dev.studyhall.features.readiness.Readiness;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Readiness and pace, as Home, {@code /quiz stats} and {@code /quiz goal} show them. */
public final class ProgressBlocks {

    private final Renderer render;

    public ProgressBlocks(Renderer render) {
        this.render = render;
    }

    /** The bar goes below its label, since on a phone they do not fit on one line. */
    public static Phrase bar(int percent, Object label) {
        return Phrase.of("{}\n{}  **{}%**", label, Text.bar(percent), percent);
    }

    public List<LayoutBlock> readiness(Progress progress) {
        Readiness readiness = progress.readiness();
        List<LayoutBlock> blocks = new ArrayList<>();
        blocks.add(headline(progress, readiness.domains().isEmpty() ? "" : ", in the domains below"));

        if (!readiness.domains().isEmpty()) {
            blocks.add(render.lines(readiness.domains().stream()
                    .limit(30)
                    .map(score -> domain(progress, score))
                    .toList()));
        }
        String seen = "You have seen " + Phrase.number(progress.seen()) + " of "
                + Phrase.count(progress.bankSize(), "question") + ".";
        blocks.add(Text.note(
                readiness instanceof Readiness.Estimate
                        ? seen + " The estimate is based on "
                                + Phrase.count(readiness.answered(), "recent first attempt")
                                + ". The real exam may be harder or easier."
                        : seen));
        return blocks;
    }

    /** Without the domains. */
    public LayoutBlock headline(Progress progress) {
        return headline(progress, "");
    }

    private LayoutBlock headline(Progress progress, String where) {
        return progress.readiness() instanceof Readiness.Estimate estimate
                ? render.text(
                        "Expected score on this bank: **{}%**, likely between {} and {}% (80% range).",
                        estimate.expected(), estimate.low(), estimate.high())
                : render.text(
                        "No estimate yet. Answer **{}**{}.",
                        Phrase.count(progress.readiness().needed(), "more new question"),
                        where);
    }

    public Phrase pace(Pace pace) {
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
        if (!pace.coversBank()) {
            return Phrase.of(
                    "{} Your daily set has room for up to **{} a day**. That is not the whole bank, so I pick those that help you most.",
                    when,
                    Phrase.count(pace.newADay(), "new question"));
        }
        return Phrase.of(
                "{} {}{}",
                when,
                pace.unseen() == 0
                        ? Phrase.of("You have seen the whole bank.")
                        : Phrase.of(
                                "**{} a day** covers the {}.",
                                Phrase.number(pace.newADay()),
                                Phrase.count(pace.unseen(), "new question")),
                pace.reviewsADay() == 0
                        ? ""
                        : " What you have answered so far adds about " + Phrase.count(pace.reviewsADay(), "review")
                                + " a day.");
    }

    public static ButtonElement drillButton(Progress progress) {
        Exam.Domain focus = progress.focus().orElse(null);
        if (progress.readiness() instanceof Readiness.Missing missing) {
            String label = focus == null
                    ? "Practise " + missing.needed() + " more"
                    : "Practise " + progress.needed(focus.id()) + " more in " + focus.name();
            return SamplingHandlers.startButton(label, progress.drill());
        }
        return PracticeHandlers.drillButton(
                focus == null ? "Practise " + progress.exam().label() : "Practise my weakest domain", progress.drill());
    }

    private static Phrase domain(Progress progress, Readiness.DomainScore score) {
        String name = progress.name(score);
        return score.needed() > 0 ? Phrase.of("{}: needs {} more", name, score.needed()) : bar(score.expected(), name);
    }
}
