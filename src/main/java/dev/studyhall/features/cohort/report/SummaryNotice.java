package dev.studyhall.features.cohort.report;

import dev.studyhall.core.group.ChartMessage;
import dev.studyhall.features.cohort.Cohort;
import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.cohort.slack.SummaryView;
import dev.studyhall.platform.chart.Chart;
import dev.studyhall.platform.delivery.MessageSpec;
import dev.studyhall.platform.delivery.Notice;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.text.Phrase;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The monthly summary for one organiser. Its chart follows it. */
@StoredAs("CohortSummary")
public record SummaryNotice(String recipient, UUID planId, LocalDate date) implements Notice {
    @Override
    public Optional<Card> write(Sending sending) {
        return plan(sending)
                .filter(shown -> new ReportsTable(sending.tx()).isReader(sending.recipient(), planId))
                .map(shown -> CohortSummary.of(
                        sending.services().registry(), sending.tx(), shown, sending.recipient(), sending.now()))
                .map(new SummaryView(sending.render())::of);
    }

    @Override
    public List<MessageSpec> followUps(Sending sending, String messageTs) {
        return plan(sending)
                .map(shown -> ChartMessage.of(
                        recipient,
                        null,
                        new Chart(
                                Chart.Kind.COVERAGE,
                                "The cohort's coverage by domain, " + Phrase.day(shown.today()),
                                CohortSummary.coverageByDomain(Cohort.of(sending.tx(), shown)))))
                .orElse(List.of());
    }

    @Override
    public Optional<String> once() {
        return Optional.of("summary " + recipient + " " + planId + " " + date);
    }

    private Optional<ChannelPlan> plan(Sending sending) {
        return ChannelPlan.find(sending.tx(), sending.workspace(), planId, sending.now());
    }
}
