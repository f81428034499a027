package dev.studyhall.core.group;

import dev.studyhall.platform.time.Schedule;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A channel that studies together.
 *
 * @param organisers those named besides the founder
 * @param resumesOn the date on which a pause ends by itself
 * @param served the last date that got its scheduled posts
 * @param problem Slack's name for why the last message was refused, until one gets through
 */
public record Group(
        long id,
        String workspace,
        String channel,
        Plan plan,
        @Nullable String founder,
        Set<String> organisers,
        State state,
        @Nullable LocalDate resumesOn,
        @Nullable Focus focus,
        int season,
        @Nullable LocalDate served,
        @Nullable Instant nextPostAt,
        @Nullable String problem) {

    /** The problem of a channel whose bank has no question in use. It is stored. */
    public static final String EMPTY_BANK = "empty_bank";

    /** Likewise, of one that was stopped because its bank was deleted. */
    public static final String DELETED_BANK = "deleted_bank";

    public enum State {
        RUNNING,
        PAUSED,
        STOPPED
    }

    public record Failure(String error, Instant at) {}

    public Schedule schedule() {
        return plan.schedule();
    }

    /** The founder first, then those they named. */
    public List<String> allOrganisers() {
        return Stream.concat(Stream.ofNullable(founder), organisers.stream().sorted())
                .distinct()
                .toList();
    }

    public boolean isPausedAt(Instant now) {
        return state == State.PAUSED
                && (resumesOn == null || schedule().dateAt(now).isBefore(resumesOn));
    }

    public Optional<String> focusOn(LocalDate date) {
        return Optional.ofNullable(focus).filter(it -> it.appliesOn(date)).map(Focus::topic);
    }

    /** How long this many questions last, from the next posting day. */
    public QuestionSupply supply(long unused, Instant now) {
        return QuestionSupply.of(
                unused,
                plan,
                schedule()
                        .dateAt(nextPostAfter(now)
                                .orElseGet(() -> schedule().next(now, served).at())));
    }

    /** When the next scheduled post should go out, if one should. */
    public Optional<Instant> nextPostAfter(Instant now) {
        if (state == State.STOPPED || (state == State.PAUSED && resumesOn == null)) {
            return Optional.empty();
        }
        Instant next = schedule().next(now, served).at();
        Instant resumed =
                resumesOn == null ? next : schedule().firstFrom(resumesOn).at();
        return Optional.of(resumed.isAfter(next) ? resumed : next);
    }
}
