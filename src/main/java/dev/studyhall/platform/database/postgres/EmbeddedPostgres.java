package dev.studyhall.platform.database.postgres;

import dev.studyhall.platform.OperatorException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;

/** A server that runs from the data folder, shared by every Studyhall process that uses that folder. */
record EmbeddedPostgres(DataSource dataSource, String description, ServerSupervisor supervisor) implements Postgres {
    static EmbeddedPostgres open(Path dataFolder) {
        PostgresArchive bundle = PostgresArchive.forThisMachine();
        ServerFolder folder = ServerFolder.in(dataFolder);
        var supervisor = new ServerSupervisor(folder, bundle);
        var source = new EmbeddedDataSource(folder, supervisor);
        try (Connection connection = source.getConnection()) {
            int version = connection.getMetaData().getDatabaseMajorVersion();
            supervisor.watch();
            return new EmbeddedPostgres(source, "embedded PostgreSQL " + version + " in " + folder.root(), supervisor);
        } catch (SQLException e) {
            supervisor.close();
            throw new OperatorException(String.valueOf(e.getMessage()), e);
        }
    }

    @Override
    public void close() {
        supervisor.close();
    }
}
