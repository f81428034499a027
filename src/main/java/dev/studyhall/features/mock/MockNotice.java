package dev.studyhall.features.mock;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.group.ChartMessage;
import dev.studyhall.core.learning.AnswerLog;
import dev.studyhall.core.learning.AnswerLogQuery;
import dev.studyhall.features.mock.slack.MockResultView;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.chart.Chart;
import dev.studyhall.platform.delivery.MessageSpec;
import dev.studyhall.platform.delivery.Notice;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** A finished mock's result. */
@StoredAs("MockNotice")
public record MockNotice(String recipient, UUID mockId) implements Notice {
    @Override
    public Optional<Card> write(Sending sending) {
        return result(sending).map(new MockResultView(sending.render())::of);
    }

    @Override
    public List<MessageSpec> followUps(Sending sending, String messageTs) {
        MockResult result = result(sending).orElse(null);
        if (result == null) {
            return List.of();
        }
        Exam exam = result.exam();
        AnswerLog answerLog = new AnswerLog(
                new AnswerLogQuery(sending.tx()).entries(sending.recipient(), sending.now()), ZoneOffset.UTC);
        return ChartMessage.of(
                recipient,
                null,
                new Chart(Chart.Kind.BY_DOMAIN, "Your " + exam.label() + " mock by domain", result.domains()),
                new Chart(
                        Chart.Kind.BY_WEEK,
                        "Your first tries at " + exam.label() + " by week",
                        answerLog.byWeek(exam.id())));
    }

    private Optional<MockResult> result(Sending sending) {
        Member member = sending.recipient();
        return new MockTable(sending.tx())
                .lock(member, mockId)
                .map(mock -> MockResult.of(sending.tx(), member, mock, sending.now()));
    }
}
