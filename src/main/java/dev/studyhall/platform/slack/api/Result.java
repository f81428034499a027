package dev.studyhall.platform.slack.api;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;

/** How a call to Slack ended. */
public sealed interface Result<T> {
    /** The error of a call that was not made, because it would have passed one of Slack's rates. */
    String HELD_BACK = "held back";

    record Ok<T>(T value) implements Result<T> {}

    /**
     * A call that did not succeed.
     *
     * @param error Slack's name for it, or ours for a fault of the network
     * @param retryAfter zero unless Slack asked for a pause
     */
    record Failed<T>(Kind kind, String error, Duration retryAfter) implements Result<T> {}

    enum Kind {
        /** It certainly took no effect, and may work later. */
        NOT_DONE,
        /** It may have taken effect. */
        UNCERTAIN,
        /** It took no effect, and will not until somebody changes something. */
        REFUSED
    }

    default Optional<T> ok() {
        return this instanceof Ok<T> ok ? Optional.of(ok.value()) : Optional.empty();
    }

    default <U> Result<U> map(Function<T, U> change) {
        return this instanceof Ok<T> ok
                ? new Ok<>(change.apply(ok.value()))
                : new Failed<>(failure().kind(), failure().error(), failure().retryAfter());
    }

    /** Whether Slack objected to what it was asked to show. */
    default boolean refusesContent() {
        return this instanceof Failed<T> failed
                && (failed.error().startsWith("invalid_blocks")
                        || failed.error().equals("invalid_arguments"));
    }

    default Failed<T> failure() {
        return (Failed<T>) this;
    }
}
