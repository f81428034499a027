package dev.studyhall.platform.slack.api;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.slack.api.methods.Methods;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Says how long a call must wait, by workspace and method: for Slack's last {@code Retry-After}, and for the published
 * rates of the methods that deliveries use. What a member is waiting for has no quota here, since Slack allows those
 * bursts and a refusal costs only a fallback.
 */
final class CallLimiter {
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final Duration CHANNEL_GAP = Duration.ofSeconds(1);
    private static final int TIER_3 = 50;

    /** Slack gives the figure for posts only as "several hundred". */
    private static final Map<String, Integer> A_MINUTE = Map.of(
            Methods.CHAT_POST_MESSAGE, 300,
            Methods.CHAT_UPDATE, TIER_3,
            Methods.CONVERSATIONS_HISTORY, TIER_3,
            Methods.CONVERSATIONS_REPLIES, TIER_3,
            Methods.CONVERSATIONS_OPEN, TIER_3);

    private record Key(String workspace, String name) {}

    private static final class Meter {
        private final Deque<Instant> calls = new ArrayDeque<>();
        private Instant pausedUntil = Instant.MIN;

        synchronized Duration admit(Instant now, int quota) {
            if (now.isBefore(pausedUntil)) {
                return Duration.between(now, pausedUntil);
            }
            if (quota > 0) {
                calls.removeIf(at -> !at.plus(MINUTE).isAfter(now));
                if (calls.size() >= quota) {
                    return Duration.between(now, calls.getFirst().plus(MINUTE));
                }
                calls.add(now);
            }
            return Duration.ZERO;
        }

        synchronized void pause(Instant until) {
            if (until.isAfter(pausedUntil)) {
                pausedUntil = until;
            }
        }
    }

    private final Clock clock;
    private final LoadingCache<Key, Meter> meters;
    private final Map<Key, Instant> lastPosts;

    CallLimiter(Clock clock) {
        this.clock = clock;
        this.meters = expiring(Duration.ofDays(2)).build(key -> new Meter());
        this.lastPosts = expiring(MINUTE).<Key, Instant>build().asMap();
    }

    /** Zero, and the call is counted, or the time to wait. */
    Duration admit(String workspace, String method) {
        return meters.get(new Key(workspace, method)).admit(clock.instant(), A_MINUTE.getOrDefault(method, 0));
    }

    boolean isPaused(String workspace, String method) {
        return !meters.get(new Key(workspace, method)).admit(clock.instant(), 0).isZero();
    }

    void pause(String workspace, String method, Duration retryAfter) {
        meters.get(new Key(workspace, method)).pause(clock.instant().plus(retryAfter));
    }

    /** The same for one message a second in a channel. A clock that stands still or goes back cannot measure that gap. */
    synchronized Duration admitPost(String workspace, String channel) {
        Instant now = clock.instant();
        Instant last = lastPosts.getOrDefault(new Key(workspace, channel), Instant.EPOCH);
        if (now.isAfter(last) && now.isBefore(last.plus(CHANNEL_GAP))) {
            return Duration.between(now, last.plus(CHANNEL_GAP));
        }
        posted(workspace, channel);
        return Duration.ZERO;
    }

    /** The gap runs from the reply, since Slack may have taken the message at any time before it. */
    void posted(String workspace, String channel) {
        lastPosts.put(new Key(workspace, channel), clock.instant());
    }

    private Caffeine<Object, Object> expiring(Duration unusedFor) {
        return Caffeine.newBuilder()
                .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
                .expireAfterAccess(unusedFor);
    }
}
