package dev.studyhall.core.group;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * The topic that a channel's questions come from first.
 *
 * @param until the last date that it applies to, or null for "until turned off"
 */
public record Focus(String topic, @Nullable LocalDate until) {
    public boolean appliesOn(LocalDate date) {
        return until == null || !date.isAfter(until);
    }
}
