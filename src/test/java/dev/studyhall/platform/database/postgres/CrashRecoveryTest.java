package dev.studyhall.platform.database.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

@DisabledIfEnvironmentVariable(named = "DATABASE_URL", matches = ".+")
class CrashRecoveryTest extends EmbeddedFixture {
    @TempDir
    static Path data;

    @Override
    Path data() {
        return data;
    }

    @BeforeAll
    static void createTable() {
        try (var postgres = Postgres.embedded(data)) {
            Sql.run(postgres.dataSource(), "CREATE TABLE note (id serial)");
        }
    }

    @Test
    void anOrphanIsReplaced() throws Exception {
        String note = commitThenKillTheJvm();
        long orphan = serverPid();

        try (var postgres = Postgres.embedded(data)) {
            assertThat(lastNote(postgres)).isEqualTo(note);
            assertThat(serverPid()).isNotEqualTo(orphan);
        }
    }

    @Test
    void aStalePidFileIsNoObstacle() throws Exception {
        String note = commitThenKillTheJvm();
        processes().killAll();
        assertThat(folder().pidFile()).exists();

        try (var postgres = Postgres.embedded(data)) {
            assertThat(lastNote(postgres)).isEqualTo(note);
        }
    }

    @Test
    void aStrangerThatInheritedThePidIsLeftAlone() throws Exception {
        String note = commitThenKillTheJvm();
        processes().killAll();
        Process stranger = new ProcessBuilder("sleep", "600").start();
        var lines = new ArrayList<>(Files.readAllLines(folder().pidFile()));
        lines.set(0, Long.toString(stranger.pid()));
        Files.write(folder().pidFile(), lines);

        try (var postgres = Postgres.embedded(data)) {
            assertThat(lastNote(postgres)).isEqualTo(note);
            assertThat(stranger.isAlive()).isTrue();
        } finally {
            stranger.destroy();
        }
    }

    @Test
    void theOwnerRestartsAKilledServerForEveryone() throws Exception {
        try (var owner = Postgres.embedded(data);
                var attached = new OtherProcess(data)) {
            String note = attached.ask("INSERT INTO note DEFAULT VALUES RETURNING id");
            long killed = serverPid();
            ProcessHandle.of(killed).orElseThrow().destroyForcibly();
            await(() ->
                    processes().postmaster().filter(now -> now.pid() != killed).isPresent());

            assertThat(attached.ask("SELECT max(id) FROM note")).isEqualTo(note);
            assertThat(lastNote(owner)).isEqualTo(note);
        }
    }

    private String commitThenKillTheJvm() throws Exception {
        var serve = new OtherProcess(data);
        String note = serve.ask("INSERT INTO note DEFAULT VALUES RETURNING id");
        serve.kill();
        return note;
    }

    private static String lastNote(Postgres postgres) {
        return Sql.value(postgres.dataSource(), "SELECT max(id) FROM note");
    }
}
