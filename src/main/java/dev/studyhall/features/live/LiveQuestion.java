package dev.studyhall.features.live;

import dev.studyhall.core.answer.Showing;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * One question of a round.
 *
 * @param number as players count. A {@code twin} shares it with the question that it follows
 * @param discussed whether it had a second vote
 */
public record LiveQuestion(
        UUID id,
        UUID roundId,
        int place,
        int number,
        boolean twin,
        long questionId,
        long revisionId,
        List<String> order,
        boolean discussed,
        boolean revealed,
        boolean voided)
        implements Showing {
    @Override
    public String answerColumn() {
        return "live_id";
    }

    @Override
    public Optional<String> kind() {
        return Optional.of("live");
    }

    @Override
    public String whyUnranked() {
        return twin
                ? "A check in a live round, with no point"
                : "Your first vote in a live round, so not on the daily boards";
    }

    /** "Question 2 of 5". */
    public String title(LiveChoice choice) {
        return twin ? "The check after question " + number : "Question " + number + " of " + choice.size();
    }
}
