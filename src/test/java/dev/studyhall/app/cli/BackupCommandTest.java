package dev.studyhall.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.Main;
import dev.studyhall.app.Settings;
import dev.studyhall.platform.database.Database;
import dev.studyhall.platform.database.postgres.Postgres;
import dev.studyhall.platform.database.postgres.TestDatabase;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

class BackupCommandTest {
    @TempDir
    Path folder;

    private final Settings external = new Settings(Map.of("DATABASE_URL", TestDatabase.freshUrl()));

    @Test
    @DisabledIfEnvironmentVariable(
            named = "DATABASE_URL",
            matches = ".+",
            disabledReason = "It runs the embedded server")
    void dataMovesFromExternalToEmbeddedAndBack() throws IOException {
        Settings embedded =
                new Settings(Map.of("STUDYHALL_DATA", folder.resolve("data").toString()));
        Path file = folder.resolve("backup.zip");
        addWorkspace(external, "T1");

        run(0, external, "backup", file.toString());
        run(0, embedded, "restore", file.toString());
        addWorkspace(embedded, "T2");
        run(0, embedded, "backup", file.toString());

        assertThat(run(1, external, "restore", file.toString())).contains("already holds data", "--replace");
        assertThat(workspaces()).containsExactly("", "T1");
        run(0, external, "restore", "--replace", file.toString());
        assertThat(workspaces()).containsExactly("", "T1", "T2");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void aMistakeGetsOneMessageAndTouchesNoFile() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "Mine");
        assertThat(run(1, external, "backup", folder + "/new.zip")).contains("no Studyhall data");
        addWorkspace(external, "T1");

        assertThat(run(1, external, "backup", notes.toString())).contains("not a Studyhall backup");
        assertThat(run(1, external, "backup", folder.toString())).contains("not a Studyhall backup");
        assertThat(run(1, external, "backup", folder + "/missing/new.zip")).contains("not a folder");
        assertThat(run(1, external, "restore", notes.toString())).contains("not a Studyhall backup");
        assertThat(run(1, external, "restore", folder + "/new.zip")).contains("not a file");

        assertThat(notes).hasContent("Mine");
        assertThat(folder.toFile().list()).containsExactly("notes.txt");
    }

    private static String run(int status, Settings settings, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        assertThat(Main.run(settings, new PrintWriter(out), new PrintWriter(err), arguments))
                .as(err.toString())
                .isEqualTo(status);
        assertThat(out.toString()).isEmpty();
        assertThat(err.toString()).hasLineCount(1);
        return err.toString();
    }

    private static void addWorkspace(Settings settings, String id) {
        try (Postgres postgres = settings.openPostgres();
                Database database = new Database(postgres.dataSource(), 2)) {
            Jdbi.create(database.pool()).useHandle(it -> it.execute("insert into workspaces (id) values (?)", id));
        }
    }

    private List<String> workspaces() {
        try (Postgres postgres = external.openPostgres()) {
            return Jdbi.create(postgres.dataSource())
                    .withHandle(it -> it.select("select id from workspaces order by 1")
                            .mapTo(String.class)
                            .list());
        }
    }
}
