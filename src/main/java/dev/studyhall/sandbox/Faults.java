package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.wire.Json;
import dev.studyhall.sandbox.wire.Outbound;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Trouble to order. A method is a Web API name, {@code response_url}, {@link #DOWNLOAD} or {@link #UPLOAD}. Faults on one
 * method strike in the order they were added; a delay comes before the work and combines with them.
 */
public final class Faults {
    public static final String DOWNLOAD = "download";
    public static final String UPLOAD = "upload";

    /** What to tell the app in place of the true answer, and whether the work is done first. */
    record Mishap(String error, boolean afterWork, Outbound reply) {
        static Mishap rateLimited(Duration retryAfter) {
            long seconds = (retryAfter.toMillis() + 999) / 1000;
            return new Mishap(
                    "ratelimited",
                    false,
                    new Outbound(429, Map.of("Retry-After", Long.toString(seconds)), failure("ratelimited")));
        }
    }

    private final Script<Mishap> mishaps = new Script<>();
    private final Script<Duration> delays = new Script<>();
    private final AtomicInteger expiredTriggers = new AtomicInteger();
    private final Set<String> unreachableImages = ConcurrentHashMap.newKeySet();
    private final Clock clock;
    private volatile int usesUntilProcessed;
    private volatile Duration latency = Duration.ZERO;
    private volatile @Nullable RateLimits limits;

    Faults(Clock clock) {
        this.clock = clock;
    }

    /** Slows every Web API and {@code response_url} call, in real time. */
    public void latency(Duration each) {
        latency = each;
    }

    public void delay(String method, int times, Duration delay) {
        delays.add(method, times, delay);
    }

    public void rateLimit(String method, int times, Duration retryAfter) {
        mishaps.add(method, times, Mishap.rateLimited(retryAfter));
    }

    /** Answers {@code ok:false} and does nothing. */
    public void fail(String method, int times, String slackError) {
        Outbound reply = new Outbound(WebApi.refusalStatus(method, slackError), Map.of(), failure(slackError));
        mishaps.add(method, times, new Mishap(slackError, false, reply));
    }

    public void serverError(String method, int times, int httpStatus, boolean afterAccepting) {
        Outbound reply = new Outbound(httpStatus, Map.of(), failure("internal_error"));
        mishaps.add(method, times, new Mishap("http_" + httpStatus, afterAccepting, reply));
    }

    /** Does the work, then cuts the connection. */
    public void dropReply(String method, int times) {
        mishaps.add(method, times, new Mishap("reply_dropped", true, Outbound.CUT_CONNECTION));
    }

    /** Cuts the connection without doing the work. */
    public void dropRequest(String method, int times) {
        mishaps.add(method, times, new Mishap("request_dropped", false, Outbound.CUT_CONNECTION));
    }

    /** The next triggers that the app uses turn out to have expired. */
    public void expireTriggers(int times) {
        expiredTriggers.addAndGet(times);
    }

    /** Slack refuses every message and view that has an image with this {@code image_url}. */
    public void cannotDownloadImage(String url) {
        unreachableImages.add(url);
    }

    /** Each file uploaded from now on is refused as a {@code slack_file} this many times, as if still being processed. */
    public void processFilesAfter(int uses) {
        usesUntilProcessed = uses;
    }

    /** Applies Slack's published rates, measured on the injected clock. */
    public void enforceRateLimits() {
        limits = new RateLimits(clock);
    }

    public void clear() {
        mishaps.clear();
        delays.clear();
        expiredTriggers.set(0);
        unreachableImages.clear();
        usesUntilProcessed = 0;
        latency = Duration.ZERO;
        limits = null;
    }

    Duration nextDelay(String method) {
        return latency.plus(delays.next(method).orElse(Duration.ZERO));
    }

    Optional<Mishap> nextMishap(String method, String channel) {
        return mishaps.next(method)
                .or(() -> Optional.ofNullable(limits)
                        .flatMap(rates -> rates.admit(method, channel))
                        .map(Mishap::rateLimited));
    }

    boolean isUnreachable(String imageUrl) {
        return unreachableImages.contains(imageUrl);
    }

    int usesUntilProcessed() {
        return usesUntilProcessed;
    }

    boolean nextTriggerExpires() {
        return expiredTriggers.getAndUpdate(left -> Math.max(0, left - 1)) > 0;
    }

    private static ObjectNode failure(String error) {
        return Json.object().put("ok", false).put("error", error);
    }

    private static final class Script<T> {
        private record Step<T>(T value, AtomicInteger left) {}

        private final Map<String, Deque<Step<T>>> byMethod = new HashMap<>();

        synchronized void add(String method, int times, T value) {
            if (times > 0) {
                byMethod.computeIfAbsent(method, key -> new ArrayDeque<>())
                        .add(new Step<>(value, new AtomicInteger(times)));
            }
        }

        synchronized Optional<T> next(String method) {
            Deque<Step<T>> steps = byMethod.get(method);
            if (steps == null || steps.isEmpty()) {
                return Optional.empty();
            }
            Step<T> step = steps.getFirst();
            if (step.left().decrementAndGet() == 0) {
                steps.removeFirst();
            }
            return Optional.of(step.value());
        }

        synchronized void clear() {
            byMethod.clear();
        }
    }
}
