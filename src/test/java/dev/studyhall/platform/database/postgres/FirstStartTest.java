package dev.studyhall.platform.database.postgres;

import static dev.studyhall.platform.database.postgres.OtherProcess.STARTED_AT;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

@DisabledIfEnvironmentVariable(named = "DATABASE_URL", matches = ".+")
class FirstStartTest extends EmbeddedFixture {
    @TempDir
    Path data;

    @Override
    Path data() {
        return data;
    }

    @Test
    void twoProcessesStartingAtOnceShareOneServer() throws Exception {
        try (var first = new OtherProcess(data);
                var second = new OtherProcess(data)) {
            assertThat(first.ask(STARTED_AT)).matches("[\\d.]+").isEqualTo(second.ask(STARTED_AT));
        }
    }

    @Test
    void recoversFromKillsWhileUnpackingAndWhileCreatingTheDatabase() throws Exception {
        killOnceThereIs("programs/partial/share");
        killOnceThereIs("cluster.partial/global/pg_control");

        try (var postgres = Postgres.embedded(data)) {
            assertThat(Sql.value(postgres.dataSource(), "SELECT 1")).isEqualTo("1");
        }
    }

    private void killOnceThereIs(String file) throws Exception {
        Path sign = folder().root().resolve(file);
        var serve = new OtherProcess(data);
        await(() -> Files.exists(sign));
        serve.kill();
        assertThat(folder().cluster()).doesNotExist();
    }
}
