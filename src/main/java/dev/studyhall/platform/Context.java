package dev.studyhall.platform;

import dev.studyhall.platform.database.Database;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import java.util.random.RandomGenerator;

/** What every use case works with. The generator must be safe to share between threads. */
public record Context(Database database, Clock clock, RandomGenerator random) {
    /** To the microsecond, as PostgreSQL keeps it. */
    public Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MICROS);
    }

    /** Random, so that a button from another database's life matches nothing in this one. */
    public UUID newId() {
        return new UUID(random.nextLong(), random.nextLong());
    }
}
