package dev.studyhall.platform.database.postgres;

import static dev.studyhall.platform.database.postgres.OtherProcess.STARTED_AT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.studyhall.platform.OperatorException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledIfEnvironmentVariable(named = "DATABASE_URL", matches = ".+")
class EmbeddedPostgresTest extends EmbeddedFixture {
    @TempDir
    static Path temp;

    @Override
    Path data() {
        return temp.resolve("Ada's study data");
    }

    @Test
    void isDurableUnicodeAndPrivate() throws IOException {
        try (var postgres = Postgres.embedded(data())) {
            var source = postgres.dataSource();
            String url = TestDatabase.urlOfEmbedded(folder());
            String password = Files.readString(folder().passwordFile());

            assertThat(Sql.value(source, "SHOW fsync")).isEqualTo("on");
            assertThat(Sql.value(source, "SHOW synchronous_commit")).isEqualTo("on");
            assertThat(Sql.value(source, "SELECT lower('ÄΩ')")).isEqualTo("äω");
            assertThat(Sql.value(source, "SHOW listen_addresses")).isEqualTo("127.0.0.1");
            assertThat(Sql.value(source, "SHOW unix_socket_directories")).isEmpty();
            assertThat(Files.getPosixFilePermissions(data())).isEqualTo(PosixFilePermissions.fromString("rwx------"));
            assertThat(postgres.description()).contains("PostgreSQL 17").doesNotContain(password);
            assertThatThrownBy(() -> Postgres.external(url.replace(password, "guess")))
                    .hasMessageContaining("rejected the password");
        }
    }

    @Test
    void aClosedDataSourceDoesNotRestartTheServer() {
        var postgres = Postgres.embedded(data());
        postgres.close();

        assertThatThrownBy(postgres.dataSource()::getConnection).isInstanceOf(SQLException.class);
    }

    @Test
    void othersAttachAndLeaveTheOwnersServerAlone() throws Exception {
        try (var owner = Postgres.embedded(data())) {
            String startedAt = Sql.value(owner.dataSource(), STARTED_AT);
            Postgres.embedded(data()).close();
            try (var doctor = new OtherProcess(data())) {
                assertThat(doctor.ask(STARTED_AT)).isEqualTo(startedAt);
            }

            assertThat(Sql.value(owner.dataSource(), STARTED_AT)).isEqualTo(startedAt);
        }
    }

    @Test
    void anAttachedProcessTakesOverWhenTheOwnerExits() throws Exception {
        var doctor = new OtherProcess(data());
        String startedAt = doctor.ask(STARTED_AT);
        try (var serve = Postgres.embedded(data())) {
            doctor.close();
            await(() -> processes().postmaster().isPresent());

            assertThat(Sql.value(serve.dataSource(), STARTED_AT)).isNotEqualTo(startedAt);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aSignalToTheProcessGroupSparesTheServerUntilTheBotHasDrained() throws Exception {
        try (var serve = new OtherProcess(data(), "setsid")) {
            String startedAt = serve.ask(STARTED_AT);
            // Ctrl-C reaches the same group, but a build run in the background inherits an ignored SIGINT.
            new ProcessBuilder("sh", "-c", "kill -TERM -" + serve.pid()).start().waitFor();

            assertThat(serve.nextReply()).isEqualTo(startedAt);
        }
    }

    @Test
    void aServerThatCannotStartIsQuoted() throws IOException {
        Postgres.embedded(data()).close();
        Path settings = folder().cluster().resolve("postgresql.auto.conf");
        Files.writeString(settings, "shared_buffers = lots\n");
        try {
            assertThatThrownBy(() -> Postgres.embedded(data()))
                    .isInstanceOf(OperatorException.class)
                    .hasMessageContainingAll("did not start", "shared_buffers", "server.log");
        } finally {
            Files.writeString(settings, "");
        }
    }

    @Test
    void aFolderThatCannotServeNamesTheSetting() throws IOException {
        Path file = Files.createFile(temp.resolve("file"));

        assertThatThrownBy(() -> Postgres.embedded(file)).hasMessageContaining("STUDYHALL_DATA");
        assertThatThrownBy(() -> Postgres.embedded(temp.resolve("$HOME"))).hasMessageContaining("dollar signs");
    }

    @Test
    void aPlatformWithoutBinariesAsksForAServer() {
        assertThatThrownBy(() -> PostgresArchive.forPlatform("Windows 11", "amd64"))
                .isInstanceOf(OperatorException.class)
                .hasMessageContainingAll("Windows 11", "DATABASE_URL");
    }

    @Test
    @EnabledIfSystemProperty(named = "user.name", matches = "root")
    void rootThatCannotDropItsPrivilegesIsToldWhatToDo() throws Exception {
        try (var serve = new OtherProcess(data(), "env", "PATH=" + temp.resolve("no-unshare-here"))) {
            assertThat(serve.nextReply()).contains("refuses to run as root", "ordinary user", "DATABASE_URL");
        }
    }
}
