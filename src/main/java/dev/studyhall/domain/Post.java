package dev.studyhall.domain;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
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
}
