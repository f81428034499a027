package dev.studyhall.sandbox;

import dev.studyhall.sandbox.events.PayloadSender;
import dev.studyhall.sandbox.faults.Faults;
import dev.studyhall.sandbox.install.OAuth;
import dev.studyhall.sandbox.install.RegisteredApp;
import dev.studyhall.sandbox.wire.SocketModeServer;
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
public final class SharedState {
    public final Clock clock;
    public final ActivityLog activity = new ActivityLog();
    public final RegisteredApp app = new RegisteredApp();
    public final Faults faults;
    public final SocketModeServer sockets =
            new SocketModeServer(RegisteredApp.ID, activity::changed, activity::recordViolation);
    public final PayloadSender sender = new PayloadSender(activity, sockets);
    public final OAuth oauth = new OAuth(this);

    private final Map<String, Workspace> byTeamId = new ConcurrentSkipListMap<>();
    private final Map<String, Workspace> byToken = new ConcurrentHashMap<>();
    private final AtomicLong ids = new AtomicLong();
    private final AtomicLong lastMicros = new AtomicLong();
    private final Supplier<String> origin;

    SharedState(Clock clock, Supplier<String> origin) {
        this.clock = clock;
        this.origin = origin;
        this.faults = new Faults(clock, null);
    }

    public String origin() {
        return origin.get();
    }

    String nextId(String prefix) {
        return prefix + (1_000_000_000L + ids.incrementAndGet());
    }

    /** Always later than the one before, even when the clock stands still or goes back. */
    public String nextTs() {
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

    public Optional<Workspace> workspace(String teamId) {
        return Optional.ofNullable(byTeamId.get(teamId));
    }

    /** Whether or not the token still works. */
    public Optional<Workspace> issuerOf(String token) {
        return Optional.ofNullable(byToken.get(token));
    }

    public List<Workspace> workspaces() {
        return List.copyOf(byTeamId.values());
    }
}
