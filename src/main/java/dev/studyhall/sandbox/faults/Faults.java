package dev.studyhall.sandbox.faults;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.api.WebApi;
import dev.studyhall.sandbox.wire.Json;
import dev.studyhall.sandbox.wire.OutgoingResponse;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Injects failures. A method is a Web API name, {@code response_url}, {@link #DOWNLOAD} or {@link #UPLOAD}. Faults on one
 * method apply in the order they were added; a delay comes before the work and combines with them.
 */
public final class Faults {
    public static final String DOWNLOAD = "download";
    public static final String UPLOAD = "upload";

    /** What to tell the app in place of the real answer, and whether the work is done first. */
    public record Failure(String error, boolean afterWork, OutgoingResponse reply) {
        static Failure rateLimited(Duration retryAfter) {
            long seconds = (retryAfter.toMillis() + 999) / 1000;
            return new Failure(
                    "ratelimited",
                    false,
                    new OutgoingResponse(429, Map.of("Retry-After", Long.toString(seconds)), errorBody("ratelimited")));
        }
    }

    private final FaultQueue<Failure> failures = new FaultQueue<>();
    private final FaultQueue<Duration> delays = new FaultQueue<>();
    private final FaultQueue<CompletableFuture<Void>> singleHolds = new FaultQueue<>();
    private final Map<String, CompletableFuture<Void>> openHolds = new ConcurrentHashMap<>();
    private final AtomicInteger held = new AtomicInteger();
    private final AtomicInteger expiredTriggers = new AtomicInteger();
    private final Set<String> unreachableImages = ConcurrentHashMap.newKeySet();
    private final RateLimits historyLimits;
    private final Clock clock;
    private final @Nullable Faults shared;
    private volatile int usesUntilProcessed;
    private volatile Duration latency = Duration.ZERO;
    private volatile @Nullable Map<Faults, RateLimits> limitsByWorkspace;
    private volatile boolean historyRestricted;

    /** A workspace's faults fall back on the shared ones, which have nothing to fall back on. */
    public Faults(Clock clock, @Nullable Faults shared) {
        this.shared = shared;
        this.clock = clock;
        this.historyLimits = new RateLimits(clock);
    }

    /** Slows every Web API and {@code response_url} call, in real time. */
    public void latency(Duration each) {
        latency = each;
    }

    public void delay(String method, int times, Duration delay) {
        delays.add(method, times, delay);
    }

    /** Calls to the method get no answer, and do nothing, until {@link #release}. */
    public void hold(String method) {
        openHolds.putIfAbsent(method, new CompletableFuture<>());
    }

    /** The same for one call, which later ones can then overtake. */
    public void holdNext(String method) {
        singleHolds.add(method, 1, openHolds.computeIfAbsent("next " + method, key -> new CompletableFuture<>()));
    }

    /** How many calls have been held. One whose caller has given up still counts, and still takes effect. */
    public int held() {
        return held.get();
    }

    public void release() {
        List<CompletableFuture<Void>> future = List.copyOf(openHolds.values());
        openHolds.clear();
        singleHolds.clear();
        held.set(0);
        future.forEach(hold -> hold.complete(null));
    }

    public void rateLimit(String method, int times, Duration retryAfter) {
        failures.add(method, times, Failure.rateLimited(retryAfter));
    }

    /** Answers {@code ok:false} and does nothing. */
    public void fail(String method, int times, String slackError) {
        OutgoingResponse reply =
                new OutgoingResponse(WebApi.errorStatus(method, slackError), Map.of(), errorBody(slackError));
        failures.add(method, times, new Failure(slackError, false, reply));
    }

    public void serverError(String method, int times, int httpStatus, boolean afterAccepting) {
        OutgoingResponse reply = new OutgoingResponse(httpStatus, Map.of(), errorBody("internal_error"));
        failures.add(method, times, new Failure("http_" + httpStatus, afterAccepting, reply));
    }

    /** Answers 302 and does nothing, as Enterprise Grid does for a download. */
    public void redirect(String method, int times, String location) {
        OutgoingResponse reply = new OutgoingResponse(302, Map.of("Location", location), Json.object());
        failures.add(method, times, new Failure("http_302", false, reply));
    }

    /** Does the work, then cuts the connection. */
    public void dropReply(String method, int times) {
        failures.add(method, times, new Failure("reply_dropped", true, OutgoingResponse.CUT_CONNECTION));
    }

    /** Cuts the connection without doing the work. */
    public void dropRequest(String method, int times) {
        failures.add(method, times, new Failure("request_dropped", false, OutgoingResponse.CUT_CONNECTION));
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

    /** Applies Slack's published rates to each workspace separately, measured on the injected clock. */
    public void enforceRateLimits() {
        limitsByWorkspace = new ConcurrentHashMap<>();
    }

    /** As for a commercial app outside the Marketplace: history and replies allow one call a minute, of 15 messages. */
    public void restrictHistory() {
        historyRestricted = true;
    }

    public void clear() {
        release();
        failures.clear();
        delays.clear();
        expiredTriggers.set(0);
        unreachableImages.clear();
        usesUntilProcessed = 0;
        latency = Duration.ZERO;
        limitsByWorkspace = null;
        historyRestricted = false;
    }

    public Duration nextDelay(String method) {
        Duration delay = first(faults -> faults.delays.next(method)).orElse(Duration.ZERO);
        return delay.plus(latency).plus(shared == null ? Duration.ZERO : shared.latency);
    }

    /** Empty unless the call is to be held. */
    public Optional<CompletableFuture<Void>> nextHold(String method) {
        return first(faults -> {
            Optional<CompletableFuture<Void>> hold =
                    faults.singleHolds.next(method).or(() -> Optional.ofNullable(faults.openHolds.get(method)));
            hold.ifPresent(future -> faults.held.incrementAndGet());
            return hold;
        });
    }

    public Optional<Failure> nextFailure(String method, String channel) {
        return first(faults -> faults.failures.next(method))
                .or(() -> rateLimitWait(method, channel).map(Failure::rateLimited));
    }

    public boolean isUnreachable(String imageUrl) {
        return any(faults -> faults.unreachableImages.contains(imageUrl));
    }

    public boolean isHistoryRestricted() {
        return any(faults -> faults.historyRestricted);
    }

    public int usesUntilProcessed() {
        return Math.max(usesUntilProcessed, shared == null ? 0 : shared.usesUntilProcessed);
    }

    public boolean nextTriggerExpires() {
        return any(faults -> faults.expiredTriggers.getAndUpdate(left -> Math.max(0, left - 1)) > 0);
    }

    private Optional<Duration> rateLimitWait(String method, String channel) {
        if (isHistoryRestricted()
                && List.of("conversations.history", "conversations.replies").contains(method)) {
            return historyLimits.admitOneAMinute(method);
        }
        Map<Faults, RateLimits> limits =
                first(faults -> Optional.ofNullable(faults.limitsByWorkspace)).orElse(null);
        if (limits == null) {
            return Optional.empty();
        }
        return limits.computeIfAbsent(this, key -> new RateLimits(clock)).admit(method, channel);
    }

    private <T> Optional<T> first(Function<Faults, Optional<T>> lookUp) {
        return lookUp.apply(this).or(() -> Optional.ofNullable(shared).flatMap(lookUp));
    }

    private boolean any(Predicate<Faults> test) {
        return test.test(this) || (shared != null && test.test(shared));
    }

    private static ObjectNode errorBody(String error) {
        return Json.object().put("ok", false).put("error", error);
    }
}
