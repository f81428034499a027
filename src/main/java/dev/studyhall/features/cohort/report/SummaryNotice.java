package dev.studyhall.features.cohort.report;

import dev.studyhall.core.group.ChartMessage;
import dev.studyhall.features.cohort.slack.SummaryView;
import dev.studyhall.platform.chart.Chart;
import dev.studyhall.platform.delivery.MessageSpec;
import dev.studyhall.platform.delivery.Notice;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.text.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The monthly summary for one organiser. Its chart follows it. */
@StoredAs("CohortSummary")
public record SummaryNotice(String recipient, UUID planId, CohortSummary summary) implements Notice {
    @Override
    public Optional<Card> write(Sending sending) {
        return Optional.of(new SummaryView(sending.render()).of(summary));
    }

    @Override
    public List<MessageSpec> followUps(Sending sending, String messageTs) {
        CohortSummary.Scores scores = summary.scores();
        return scores == null
                ? List.of()
                : ChartMessage.of(
                        recipient,
                        null,
                        new Chart(
                                Chart.Kind.COVERAGE,
                                "The cohort's coverage by domain, " + Phrase.day(summary.date()),
                                scores.coverageByDomain()));
    }

    @Override
    public Optional<String> once() {
        return Optional.of("summary " + recipient + " " + planId + " " + summary.date());
    }
}
