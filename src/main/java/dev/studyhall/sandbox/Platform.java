package dev.studyhall.sandbox;

import dev.studyhall.sandbox.wire.SocketHub;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** What all workspaces share. Ids come from one sequence, so that one workspace's id means nothing in another. */
final class Platform {
    final Clock clock;
    final Journal activity = new Journal();
    final App app = new App();
    final Faults faults;
    final SocketHub sockets = new SocketHub(App.ID, activity::changed, activity::recordViolation);
    final Courier sender = new Courier(activity, sockets);
    final OAuth oauth = new OAuth(this);

    private final Map<String, Workspace> byTeamId = new ConcurrentSkipListMap<>();
    private final Map<String, Workspace> byToken = new ConcurrentHashMap<>();
    private final AtomicLong ids = new AtomicLong();
    private final AtomicLong lastMicros = new AtomicLong();
    private final Supplier<String> origin;

    Platform(Clock clock, Supplier<String> origin) {
        this.clock = clock;
        this.origin = origin;
        this.faults = new Faults(clock, null);
    }

    String origin() {
        return origin.get();
    }

    String nextId(String prefix) {
        return prefix + (1_000_000_000L + ids.incrementAndGet());
    }

    /** Always later than the one before, even when the clock stands still or goes back. */
    String nextTs() {
        Instant now = clock.instant();
        long nowMicros = now.getEpochSecond() * 1_000_000 + now.get(ChronoField.MICRO_OF_SECOND);
        return BigDecimal.valueOf(lastMicros.updateAndGet(last -> Math.max(last + 1, nowMicros)), 6)
                .toPlainString();
    }

    /** The key is what the ids of the team and its bot have in common. */
    Workspace addWorkspace(String key, String name) {
        Workspace workspace = new Workspace(this, key, name);
        byTeamId.put(workspace.teamId(), workspace);
        return workspace;
    }

    void issued(String token, Workspace workspace) {
        byToken.put(token, workspace);
    }

    Optional<Workspace> workspace(String teamId) {
        return Optional.ofNullable(byTeamId.get(teamId));
    }

    /** Whether or not the token still works. */
    Optional<Workspace> issuerOf(String token) {
        return Optional.ofNullable(byToken.get(token));
    }

    List<Workspace> workspaces() {
        return List.copyOf(byTeamId.values());
    }
}
