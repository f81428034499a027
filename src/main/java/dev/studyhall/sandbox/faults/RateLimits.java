package dev.studyhall.sandbox.faults;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The rates that Slack promises, with none of the bursts that it merely tolerates. */
final class RateLimits {
    private record Quota(String key, int calls, Duration window) {}

    private final Map<String, Deque<Instant>> recent = new HashMap<>();
    private final Clock clock;

    RateLimits(Clock clock) {
        this.clock = clock;
    }

    /** Counts the call, or returns how long it has to wait. */
    Optional<Duration> admit(String method, String channel) {
        return admit(quotas(method, channel));
    }

    Optional<Duration> admitOneAMinute(String method) {
        return admit(List.of(new Quota(method, 1, Duration.ofMinutes(1))));
    }

    private synchronized Optional<Duration> admit(List<Quota> quotas) {
        Instant now = clock.instant();
        for (Quota quota : quotas) {
            Deque<Instant> calls = calls(quota);
            calls.removeIf(at -> !at.plus(quota.window()).isAfter(now));
            if (calls.size() >= quota.calls()) {
                return Optional.of(Duration.between(now, calls.getFirst().plus(quota.window())));
            }
        }
        quotas.forEach(quota -> calls(quota).add(now));
        return Optional.empty();
    }

    private Deque<Instant> calls(Quota quota) {
        return recent.computeIfAbsent(quota.key(), key -> new ArrayDeque<>());
    }

    private static List<Quota> quotas(String method, String channel) {
        Duration minute = Duration.ofMinutes(1);
        return switch (method) {
            // Slack gives the workspace figure only as "several hundred".
            case "chat.postMessage" ->
                List.of(new Quota(method + channel, 1, Duration.ofSeconds(1)), new Quota(method, 300, minute));
            case "chat.update",
                    "conversations.history",
                    "conversations.replies",
                    "conversations.info",
                    "conversations.join",
                    "conversations.open" -> List.of(new Quota(method, 50, minute));
            case "chat.postEphemeral",
                    "users.info",
                    "views.open",
                    "views.push",
                    "views.update",
                    "views.publish",
                    "files.info",
                    "files.getUploadURLExternal",
                    "files.completeUploadExternal" -> List.of(new Quota(method, 100, minute));
            default -> List.of();
        };
    }
}
