package dev.studyhall.features.live;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a round is made of. It is stored.
 *
 * @param misses whether it takes only what the channel has lately got wrong
 * @param seconds for each question; null when the host sets the pace
 */
public record LiveChoice(
        String exam,
        @Nullable String topic,
        boolean misses,
        int size,
        @Nullable Integer seconds) {
    public static final int USUAL_SIZE = 5;
    public static final int MAX_SIZE = 30;
    public static final int USUAL_SECONDS = 90;
    public static final int MIN_SECONDS = 10;
    public static final int MAX_SECONDS = 600;

    /** For the host to take up an offer, and for everyone to read a reveal. */
    private static final Duration PAUSE = Duration.ofSeconds(30);

    private static final Duration DISCUSSION = Duration.ofMinutes(1);

    public boolean isHosted() {
        return seconds == null;
    }

    /** Empty for a phase that lasts until somebody ends it. */
    public Optional<Duration> timeFor(Phase phase) {
        if (seconds == null) {
            return Optional.empty();
        }
        return switch (phase) {
            case VOTE -> Optional.of(Duration.ofSeconds(seconds));
            case SECOND_VOTE -> Optional.of(DISCUSSION.plusSeconds(seconds));
            case OFFER, REVEAL -> Optional.of(PAUSE);
            case LOBBY, ENDED -> Optional.empty();
        };
    }

    LiveChoice with(boolean onlyMisses, int newSize) {
        return new LiveChoice(exam, topic, onlyMisses, newSize, seconds);
    }
}
