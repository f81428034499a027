package dev.studyhall.platform.database.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.studyhall.platform.OperatorException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import org.assertj.core.util.Throwables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfEnvironmentVariable;

class ExternalPostgresTest {
    private static final String PASSWORD = "hunter2";

    @Test
    void describesTheServerWithoutItsPassword() {
        String url = TestDatabase.freshUrl();
        var server = DatabaseUrl.parse(url);

        assertThat(Postgres.external(url).description())
                .matches("PostgreSQL \\d+ at [^@]+/" + server.getDatabaseName() + " as " + server.getUser());
    }

    @Test
    @DisabledIfEnvironmentVariable(named = "DATABASE_URL", matches = ".+", disabledReason = "It may not ask for one")
    void saysThatThePasswordIsWrong() {
        String url = TestDatabase.freshUrl().replaceFirst(":[^:@]+@", ":" + PASSWORD + "@");

        assertThat(faultOf(url)).hasMessageContainingAll("rejected the password", "DATABASE_URL");
    }

    @Test
    void saysThatTheDatabaseIsMissing() {
        String url = TestDatabase.freshUrl().replace("/studyhall_test_", "/missing_");

        assertThat(faultOf(url)).hasMessageContainingAll("has no database \"missing_", "CREATE DATABASE");
    }

    @Test
    void saysThatTheServerIsUnreachable() throws IOException {
        int port;
        try (var stopped = new FakePostgres14()) {
            port = stopped.port();
        }

        assertThat(faultOf("jdbc:postgresql://127.0.0.1:" + port + "/quiz?password=" + PASSWORD))
                .hasMessageContainingAll("Cannot reach", "127.0.0.1:" + port);
    }

    @Test
    void saysThatTheServerIsTooOld() throws IOException {
        try (var server = new FakePostgres14()) {
            server.acceptOneLogin();

            assertThat(faultOf("postgres://ada:" + PASSWORD + "@127.0.0.1:" + server.port() + "/quiz?sslmode=disable"))
                    .hasMessageContainingAll("runs PostgreSQL 14", "15 or newer");
        }
    }

    /** Also checks that the password is in no message, cause or line of the driver's most detailed log. */
    private static OperatorException faultOf(String url) {
        var logged = new ByteArrayOutputStream();
        var handler = new StreamHandler(logged, new SimpleFormatter());
        handler.setLevel(Level.ALL);
        Logger driver = Logger.getLogger("org.postgresql");
        Level before = driver.getLevel();
        driver.setLevel(Level.ALL);
        driver.addHandler(handler);
        try {
            OperatorException fault = catchThrowableOfType(OperatorException.class, () -> Postgres.external(url));
            handler.flush();
            assertThat(logged.toString(UTF_8)).isNotEmpty().doesNotContain(PASSWORD);
            assertThat(Throwables.getStackTrace(fault)).doesNotContain(PASSWORD);
            return fault;
        } finally {
            driver.removeHandler(handler);
            driver.setLevel(before);
        }
    }
}
