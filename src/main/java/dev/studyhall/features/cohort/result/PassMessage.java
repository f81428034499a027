package dev.studyhall.features.cohort.result;

import dev.studyhall.features.cohort.result.slack.ResultView;
import dev.studyhall.features.daily.message.ChannelSummary;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.Step;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;

/** Tells a channel of a pass, at the member's wish. It is taken back if the pass is. */
@StoredAs("Pass")
public record PassMessage(UUID id) implements ChannelSummary {
    @Override
    public Step step(Sending sending) {
        return standing(sending).isPresent() ? sending.send(write(sending)) : Step.drop();
    }

    @Override
    public Card write(Sending sending) {
        ResultView view = new ResultView(sending.services());
        return standing(sending)
                .map(it -> view.celebration(it.member(), it.exam().toUpperCase(Locale.ROOT)))
                .orElseGet(view::takenBack);
    }

    @Override
    public Optional<String> once() {
        return Optional.of("pass " + id);
    }

    @Override
    public String label() {
        return "news of a pass";
    }

    private Optional<ExamResultTable.Celebration> standing(Sending sending) {
        ExamResultTable results = new ExamResultTable(sending.tx());
        return results.celebration(sending.workspace(), id)
                .filter(it -> results.find(new Member(sending.workspace(), it.member()), it.exam())
                        .filter(ExamResult::isPass)
                        .isPresent());
    }
}
