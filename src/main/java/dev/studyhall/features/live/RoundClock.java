package dev.studyhall.features.live;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** When a round needs a look, and how much time an outage took from it. */
record RoundClock(LiveRound round, Instant now) {
    private static final Duration IDLE = Duration.ofMinutes(30);
    private static final Duration OFTEN = Duration.ofSeconds(3);
    private static final Duration SELDOM = Duration.ofMinutes(1);

    /** Enough for players to notice that the bot is back. */
    private static final Duration LEAST_AFTER_OUTAGE = Duration.ofSeconds(15);

    boolean isDue() {
        Instant due = round.dueAt();
        return due != null && !now.isBefore(due);
    }

    /** A weekly round that should have started by itself long ago. */
    boolean missedItsStart() {
        Instant startsAt = round.startsAt();
        return round.phase() == Phase.LOBBY
                && !round.choice().isHosted()
                && startsAt != null
                && now.isAfter(startsAt.plus(WeeklyRounds.LATEST));
    }

    boolean isIdle() {
        return !now.isBefore(idleAt());
    }

    /** A look is well overdue, or the clock was set back. */
    boolean hadOutage() {
        return now.isAfter(round.checkAt().plus(OFTEN))
                || now.isBefore(round.checkedAt().minus(SELDOM));
    }

    /** Negative if the clock was set back. */
    Duration lost() {
        return Duration.between(round.checkedAt(), now);
    }

    /** A weekly round keeps its starting time. */
    @Nullable
    Instant dueAfterOutage() {
        Instant due = round.dueAt();
        if (due == null) {
            return null;
        }
        return Collections.max(
                List.of(round.phase() == Phase.LOBBY ? due : due.plus(lost()), now.plus(LEAST_AFTER_OUTAGE)));
    }

    Instant nextCheck() {
        boolean timerRuns = round.dueAt() != null && round.phase() != Phase.LOBBY;
        boolean tappedLately = now.isBefore(round.lastTapAt().plus(SELDOM));
        Instant next = now.plus(timerRuns || tappedLately ? OFTEN : SELDOM);
        return Collections.min(List.of(next, requireNonNullElse(round.dueAt(), next), idleAt()));
    }

    /** Slack allows a workspace 50 edits a minute, and its rounds together use 20 for counting. */
    boolean mayRecount(int runningRounds) {
        return !now.isBefore(round.countedAt().plus(OFTEN.multipliedBy(runningRounds)));
    }

    private Instant idleAt() {
        return Collections.max(List.of(round.lastTapAt(), requireNonNullElse(round.startsAt(), Instant.MIN)))
                .plus(IDLE);
    }
}
