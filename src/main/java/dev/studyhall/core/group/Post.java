package dev.studyhall.core.group;

import dev.studyhall.core.answer.Showing;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A question put to a channel.
 *
 * @param scheduled false for an extra one from {@code /quiz now}
 * @param ordinal its place, from 1, among the date's scheduled or extra posts
 * @param outOf how many were made together with it
 * @param round how many times the channel had started on the bank
 * @param messageTs Slack's id for the message, once it is known to have arrived
 * @param voided whether it counts for nobody
 */
public record Post(
        UUID id,
        long groupId,
        LocalDate date,
        boolean scheduled,
        int ordinal,
        int outOf,
        long questionId,
        long revisionId,
        List<String> order,
        int round,
        int season,
        Instant closesAt,
        @Nullable String messageTs,
        boolean voided)
        implements Showing {

    public boolean isOpenAt(Instant now) {
        return now.isBefore(closesAt);
    }

    @Override
    public boolean isRankedAt(Instant now) {
        return isOpenAt(now);
    }

    @Override
    public String answerColumn() {
        return "post_id";
    }

    @Override
    public Optional<String> kind() {
        return Optional.empty();
    }

    @Override
    public String whyUnranked() {
        return "Answered after it closed, so it counts as practice";
    }
}
