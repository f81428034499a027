package dev.studyhall.core.group;

import java.time.LocalDate;
import java.util.List;
import java.util.UUID;

/**
 * A question as one channel had it, in whichever place.
 *
 * @param kind what screens call that place, such as "post"
 * @param order option ids, A first
 */
public record ChannelShowing(
        UUID id,
        String kind,
        long groupId,
        String channel,
        LocalDate date,
        long questionId,
        long revisionId,
        List<String> order,
        boolean voided) {}
