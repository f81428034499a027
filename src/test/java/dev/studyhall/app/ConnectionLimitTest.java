package dev.studyhall.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.studyhall.formats.BuiltInBanks;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.database.postgres.TestDatabase;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Sandbox;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A small hosted plan, whose user may open only a few connections. */
class ConnectionLimitTest {
    private final Sandbox slack = Sandbox.start(Clock.systemUTC());
    private final Map<String, String> environment = new HashMap<>(Map.of(
            "SLACK_API_URL", slack.apiUrl(),
            "SLACK_BOT_TOKEN", slack.botToken(),
            "SLACK_APP_TOKEN", slack.appToken(),
            "PORT", "0"));

    @AfterEach
    void close() {
        slack.close();
    }

    @Test
    void theSmallestPoolServesAndLeavesRoomForOtherCommands(@TempDir Path folder) {
        environment.put("DATABASE_URL", TestDatabase.freshUrlWithLimit(15));
        environment.put("DATABASE_POOL_SIZE", "5");
        Person ada = slack.addPerson("ada", ZoneId.of("UTC"));
        Channel channel = slack.addChannel("study", ada);

        try (Studyhall bot = start()) {
            ada.type(channel, "/quiz setup pmle");
            bot.settle();
            ada.type(channel, "/quiz now");
            bot.settle();

            assertThat(channel.messages()).anyMatch(it -> it.buttons().contains("A"));
            assertThat(run("backup", folder + "/backup.zip")).startsWith("Saved");
            assertThat(run("doctor")).contains("No faults found").doesNotContain("DATABASE_POOL_SIZE");
        }
    }

    @Test
    void doctorSaysWhatPoolFits() {
        environment.put("DATABASE_URL", TestDatabase.freshUrlWithLimit(15));

        assertThat(run("doctor")).contains("allows 15 connections", "DATABASE_POOL_SIZE to 11 or less");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void tooManyConnectionsIsNotBlamedOnThePassword(int limit) {
        environment.put("DATABASE_URL", TestDatabase.freshUrlWithLimit(limit));

        assertThatThrownBy(() -> start().close())
                .isInstanceOf(OperatorException.class)
                .hasMessageContainingAll("no free connection", "DATABASE_POOL_SIZE")
                .hasMessageNotContaining("password");
    }

    private Studyhall start() {
        return new Studyhall(new Settings(environment), BuiltInBanks.sources(), Clock.systemUTC(), new Random(1));
    }

    private String run(String... arguments) {
        StringWriter said = new StringWriter();
        Main.run(new Settings(environment), new PrintWriter(said), new PrintWriter(said), arguments);
        return said.toString();
    }
}
