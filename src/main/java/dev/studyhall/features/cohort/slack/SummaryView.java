package dev.studyhall.features.cohort.slack;

import dev.studyhall.features.cohort.Cohort;
import dev.studyhall.features.cohort.Standing;
import dev.studyhall.features.cohort.report.CohortSummary;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The monthly summary. It has no names and no buttons, so that it reads the same when it is forwarded. */
public final class SummaryView {
    private final Renderer render;

    public SummaryView(Renderer render) {
        this.render = render;
    }

    public Card of(CohortSummary summary) {
        int sharing = summary.counts().entrySet().stream()
                .filter(it -> it.getKey() != Standing.INVITED)
                .mapToInt(Map.Entry::getValue)
                .sum();
        List<Phrase> members = new ArrayList<>(List.of(Phrase.of(
                "**{} joined.** {} sharing their progress{}",
                Phrase.count(sharing + summary.notSharing(), "member"),
                sharing == 1 ? "1 is" : Phrase.number(sharing) + " are",
                sharing == 0 ? "." : ":")));
        for (Standing standing : List.of(Standing.PASSED, Standing.ON_TRACK, Standing.BEHIND, Standing.NOT_STARTED)) {
            if (sharing > 0) {
                members.add(Phrase.of(
                        "{} {}: **{}**",
                        standing.symbol(),
                        standing.label(),
                        summary.counts().getOrDefault(standing, 0)));
            }
        }
        CohortSummary.Scores scores = summary.scores();
        return render.card(
                Phrase.of("The cohort's summary for {}.", Phrase.day(summary.date())),
                List.of(
                        Text.header("📊 Study summary, " + Phrase.day(summary.date())),
                        render.text(
                                "**{}**\n{} Exam date: {}.",
                                summary.examName(),
                                summary.week() == 0
                                        ? "The plan has ended."
                                        : "Week " + summary.week() + " of " + summary.weeks() + ".",
                                Phrase.day(summary.examDate())),
                        render.lines(members),
                        scores == null
                                ? render.text(
                                        "Averages and the chart need {} members who share their progress.",
                                        Cohort.LEAST_FOR_TOTALS)
                                : render.lines(averages(summary, scores)),
                        Text.note(
                                "Coverage is the part of the plan that a member has answered questions on. Readiness is the expected score on the practice questions, not a chance of passing.")));
    }

    private static List<Phrase> averages(CohortSummary summary, CohortSummary.Scores scores) {
        List<Phrase> lines = new ArrayList<>(List.of(Phrase.of(
                "Average coverage: **{}%**. The target so far is {}%.", scores.covered(), summary.planned())));
        if (scores.readiness() != null) {
            lines.add(Phrase.of("Average readiness: **{}%**", scores.readiness()));
        }
        if (scores.tookMock() > 0) {
            lines.add(Phrase.of(
                    "Took a mock exam: **{}**{}",
                    scores.tookMock(),
                    scores.lastMock() == null ? "" : ", with " + scores.lastMock() + "% on average"));
        }
        if (!scores.weakTopics().isEmpty()) {
            lines.add(Phrase.of("Weak topics: {}", String.join("; ", scores.weakTopics())));
        }
        return lines;
    }
}
