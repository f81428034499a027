package dev.studyhall.platform.slack.route;

import org.jspecify.annotations.Nullable;

/**
 * Where a tap came from.
 *
 * @param channel null in a modal or a direct message
 * @param messageTs set only when the tap was on a message that the whole channel sees
 */
public record Origin(@Nullable String channel, @Nullable String messageTs) {
    public static final Origin ELSEWHERE = new Origin(null, null);
}
