package dev.studyhall.app.cli;

import dev.studyhall.app.Closeables;
import dev.studyhall.app.FeatureList;
import dev.studyhall.app.Settings;
import dev.studyhall.features.banks.BuiltInUpdate;
import dev.studyhall.formats.BuiltInBanks;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Database;
import java.security.SecureRandom;
import java.time.Clock;

/** The database and the built-in banks, for a command that runs beside the bot or without it. */
final class CommandDatabase implements AutoCloseable {
    /** A command does one thing at a time, and the bot may hold most of what the server allows. */
    private static final int POOL_SIZE = 2;

    private final Closeables parts = new Closeables();
    private final Services services;

    CommandDatabase(Settings settings) {
        try {
            Database database =
                    parts.add(new Database(parts.add(settings.openPostgres()).dataSource(), POOL_SIZE));
            services = FeatureList.declareOffline(new Context(database, Clock.systemUTC(), new SecureRandom()));
            new BuiltInUpdate(services).run(BuiltInBanks.sources());
        } catch (RuntimeException failure) {
            parts.close();
            throw failure;
        }
    }

    OperatorActions operator() {
        return new OperatorActions(services);
    }

    @Override
    public void close() {
        parts.close();
    }
}
