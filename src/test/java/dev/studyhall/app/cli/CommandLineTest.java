package dev.studyhall.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.app.Main;
import dev.studyhall.app.Settings;
import dev.studyhall.app.Studyhall;
import dev.studyhall.formats.BuiltInBanks;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.database.postgres.Postgres;
import dev.studyhall.platform.database.postgres.TestDatabase;
import dev.studyhall.platform.slack.Manifest;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Sandbox;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.scenario.Installer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
    private record Run(int status, String out, String err) {}

    private final Sandbox slack = Sandbox.start(Clock.systemUTC());
    private final Map<String, String> environment = new HashMap<>(Map.of("SLACK_API_URL", slack.apiUrl(), "PORT", "0"));

    @AfterEach
    void close() {
        slack.close();
    }

    private Run run(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(new Settings(environment), new PrintWriter(out), new PrintWriter(err), arguments);
        assertThat(out + "\n" + err).doesNotContain("\tat ", slack.botToken(), slack.appToken());
        return new Run(status, out.toString(), err.toString());
    }

    /** Starts the bot as {@code serve} does, and returns why it would not. */
    private String refusal() {
        return org.assertj.core.api.Assertions.catchThrowableOfType(
                        OperatorException.class,
                        () -> new Studyhall(new Settings(environment), List.of(), Clock.systemUTC(), new Random(1))
                                .close())
                .getMessage();
    }

    private void configure() {
        environment.putAll(Map.of(
                "SLACK_BOT_TOKEN",
                slack.botToken(),
                "SLACK_APP_TOKEN",
                slack.appToken(),
                "DATABASE_URL",
                TestDatabase.freshUrl()));
    }

    private void sql(String statement) {
        try (Postgres postgres = Postgres.external(environment.get("DATABASE_URL"))) {
            Jdbi.create(postgres.dataSource()).useHandle(handle -> handle.execute(statement));
        }
    }

    @Test
    void serveWithoutTokensPrintsTheStepsToGetThem() {
        Run run = run("serve");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err())
                .contains("./studyhall manifest", "connections:write", "SLACK_BOT_TOKEN=xoxb-", "/quiz setup");
    }

    @Test
    void httpRefusesToStartWithoutASigningSecret() {
        environment.putAll(Map.of("SLACK_BOT_TOKEN", slack.botToken(), "SLACK_SIGNING_SECRET", "  "));

        assertThat(refusal()).contains("SLACK_SIGNING_SECRET");
    }

    @ParameterizedTest
    @CsvSource({
        "PORT, eighty",
        "PORT, 70000",
        "SLACK_BOT_TOKEN, xapp-swapped",
        "SLACK_BOT_TOKEN, xoxb-unknown",
        "SLACK_APP_TOKEN, xapp-unknown",
        "STUDYHALL_COMMAND, two words",
        "STUDYHALL_HOST, localhost:3000",
        "STUDYHALL_METRICS_TOKEN, two words",
        "SLACK_CLIENT_ID, 1.2",
        "SLACK_API_URL, not an address",
        "DATABASE_POOL_SIZE, many",
        "DATABASE_POOL_SIZE, 4",
        "DATABASE_URL, mysql://localhost/x"
    })
    void aBadSettingIsNamedByServeAndByDoctor(String name, String value) {
        configure();
        environment.put(name, value);

        assertThat(refusal()).contains(name);
        assertThat(run("doctor").out()).containsPattern("FAULT .*" + name).doesNotContain("could not listen");
    }

    private void configureMany() {
        environment.putAll(Installer.settings(slack));
        environment.put("DATABASE_URL", TestDatabase.freshUrl());
    }

    @ParameterizedTest
    @CsvSource({
        "SLACK_CLIENT_ID, ''",
        "SLACK_CLIENT_ID, A0123",
        "SLACK_CLIENT_SECRET, ''",
        "SLACK_CLIENT_SECRET, two words",
        "SLACK_SIGNING_SECRET, ''",
        "SLACK_SIGNING_SECRET, two words",
        "STUDYHALL_URL, ''",
        "STUDYHALL_URL, http://bot.example.com",
        "STUDYHALL_URL, https://bot.example.com/?x=1",
        "STUDYHALL_SECRET_KEY, ''",
        "STUDYHALL_SECRET_KEY, hunter2"
    })
    void aMissingOrBadSettingForManyWorkspacesIsNamedWithAnExample(String name, String value) {
        configureMany();
        environment.put(name, value);

        assertThat(refusal()).startsWith(name).contains(", like ").doesNotContain("hunter2", "two words");
        assertThat(run("doctor").out()).containsPattern("FAULT .*" + name).contains("1 fault found");
    }

    @Test
    void doctorTriesEveryWorkspacesTokenAndNamesAChangedKey() {
        configureMany();
        assertThat(run("doctor").out()).contains(Installer.URL + "/slack/install", "No faults found");
        Workspace gone = slack.addWorkspace("gone");
        try (Studyhall bot =
                new Studyhall(new Settings(environment), BuiltInBanks.sources(), Clock.systemUTC(), new Random(1))) {
            for (Workspace workspace : List.of(slack.workspace(), gone)) {
                Installer.install(bot.address(), workspace.addAdmin("ada", ZoneId.of("UTC")));
            }
        }
        gone.revokeBotToken();

        assertThat(run("doctor").out())
                .contains("1 of 2 have a working token", gone.teamId(), "token_revoked", "No faults found");
        environment.put("STUDYHALL_SECRET_KEY", "another-key-that-is-long-enough-to-pass");
        assertThat(run("doctor").out()).containsPattern("FAULT .*does not open the token of 2 workspaces");
    }

    @Test
    void theManifestForManyWorkspacesHasTheRedirectAndTheEvents() throws IOException {
        assertThat(run("manifest", "--many-workspaces").err()).contains("STUDYHALL_URL is not set");
        String printed =
                run("manifest", "--many-workspaces", "--url", Installer.URL).out();
        JsonNode manifest = new ObjectMapper().readTree(printed);

        assertThat(manifest.at("/oauth_config/redirect_urls/0").asText())
                .isEqualTo(Installer.URL + "/slack/oauth_redirect");
        assertThat(manifest.at("/settings/event_subscriptions").toString())
                .contains(Installer.URL + "/slack/events", "app_uninstalled", "tokens_revoked", "channel_id_changed");
        environment.put("STUDYHALL_URL", Installer.URL);
        assertThat(run("manifest").out()).isEqualTo(printed);
    }

    @Test
    void aBusyPortIsNamed() {
        configure();
        environment.put("PORT", Integer.toString(URI.create(slack.apiUrl()).getPort()));

        assertThat(refusal()).contains("Cannot listen", "set PORT");
    }

    @Test
    void doctorPassesAGoodSetUpAndNamesEachMissingScope() {
        configure();
        ObjectNode manifest = Manifest.of("/quiz", false, null);
        slack.install(manifest);
        Run good = run("doctor");
        assertThat(good.status()).isZero();
        assertThat(good.out()).contains("No faults found", "channels:history");

        manifest.withObject("/oauth_config/scopes")
                .putArray("bot")
                .add("commands")
                .add("chat:write");
        slack.install(manifest);
        Run bad = run("doctor");

        assertThat(bad.status()).isEqualTo(1);
        assertThat(bad.out()).contains("users:read is missing", "im:write is missing", "reinstall", "7 faults found");
    }

    @Test
    void doctorNamesAChannelThatRefusesItsQuestions() {
        configure();
        Person ada = slack.addPerson("ada", ZoneId.of("UTC"));
        Channel channel = slack.addChannel("study", ada);
        try (Studyhall bot =
                new Studyhall(new Settings(environment), BuiltInBanks.sources(), Clock.systemUTC(), new Random(1))) {
            slack.faults().fail("chat.postMessage", 1, "restricted_action");
            ada.type(channel, "/quiz setup pmle");
            bot.settle();
            ada.type(channel, "/quiz now");
            bot.settle();

            assertThat(run("doctor").out())
                    .contains("FAULT Channel " + channel.id(), "restricted_action", "/quiz status");
        }
    }

    @Test
    void aDatabaseOfAnotherProgramOrOfANewerVersionIsLeftAlone() {
        configure();
        sql("create table invoices (id integer)");
        assertThat(refusal()).contains("another program's tables");

        sql("drop table invoices");
        new Studyhall(new Settings(environment), List.of(), Clock.systemUTC(), new Random(1)).close();
        sql(
                "insert into flyway_schema_history values (999, '999', 'later', 'SQL', 'V999__later.sql', 1, 'x', now(), 1, true)");

        assertThat(refusal()).contains("newer Studyhall");
        assertThat(run("doctor").out()).contains("newer Studyhall");
    }

    @Test
    void theManifestGoesToOutputAndItsLinkToError() throws IOException {
        environment.put("STUDYHALL_COMMAND", "Study");
        Run run = run("manifest", "--no-history", "--url", "https://bot.example.com/");
        JsonNode manifest = new ObjectMapper().readTree(run.out());

        assertThat(manifest.at("/features/slash_commands/0/command").asText()).isEqualTo("/study");
        assertThat(manifest.at("/settings/interactivity/request_url").asText())
                .isEqualTo("https://bot.example.com/slack/events");
        assertThat(manifest.at("/settings/socket_mode_enabled").asBoolean()).isFalse();
        assertThat(run.out()).doesNotContain(":history");
        assertThat(new ObjectMapper()
                        .readTree(URLDecoder.decode(
                                run.err().substring(run.err().indexOf("manifest_json=") + 14), UTF_8)))
                .isEqualTo(manifest);
    }

    @Test
    void checkFindsNoFaultInTheBuiltInBanks() {
        Run run = run("check", "seeds");

        assertThat(run.out())
                .contains("seeds/pmle: ", "seeds/mls-c01: ", "seeds/mla-c02: ")
                .endsWith("No faults found." + System.lineSeparator());
        assertThat(run.status()).isZero();
    }

    @Test
    void checkNamesTheFileAndTheQuestionAndGoesOnPastOneThatCannotBeRead(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("mine.yaml"), """
                questions:
                  - {id: keyless, stem: First, options: [{text: A cat}, {text: A dog}]}
                  - {id: bare, stem: Second, options: [{text: A cat, correct: true}, {text: A dog}]}
                  - {id: odd, stem: Third (choose two), options: [{text: A cat, correct: true}, {text: A dog}]}
                """);

        Run run = run("check", folder.toString());

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains(
                        file + ", line 2 (First): no answer is marked",
                        file + ", bare: missing domain, objective, difficulty, why for option a",
                        file + ", line 4 (Third (choose two)): the stem says to choose 2, but the key has 1.",
                        "3 faults found.");
    }

    @Test
    void convertAsksHowNumbersCountAndGoesOnPastASkippedItem(@TempDir Path folder) throws IOException {
        String file = Files.writeString(
                        folder.resolve("mine.txt"), "Question,A,B,C,Answer\nFruit?,Leek,Plum,Kale,1\nOdd?,x,y,z,\n")
                .toString();

        Run undecided = run("convert", file, "--to", "csv");
        Run decided = run("convert", file, "--to", "csv", "--numbers-from", "0");

        assertThat(undecided.status()).isEqualTo(1);
        assertThat(undecided.err())
                .contains(file + ", line 2", "the answer 1", "\"Plum\"", "\"Leek\"", "--numbers-from 0");
        assertThat(decided.status()).isZero();
        assertThat(decided.out()).contains("Fruit?,Leek,Plum,Kale,B,");
        assertThat(decided.err()).contains("Skipped " + file + ", line 3 (Odd?): no answer is marked.");
    }

    @Test
    void convertPrintsABankFolderWithoutADatabase() throws IOException {
        JsonNode bank = new ObjectMapper()
                .readTree(run("convert", "seeds/pmle", "--to", "JSON").out());

        assertThat(bank.get("format").asInt()).isEqualTo(1);
        assertThat(bank.at("/exam/domains/2/weight").asInt()).isEqualTo(21);
        assertThat(bank.at("/questions/0/id").asText()).isEqualTo("pmle-1.1-001");
        assertThat(run("convert", "nowhere.yaml", "--to", "yaml"))
                .isEqualTo(new Run(1, "", "nowhere.yaml: no such file or folder." + System.lineSeparator()));
        assertThat(run("convert", "seeds/pmle", "--to", "xml").status()).isEqualTo(2);
        assertThat(run("serv").err()).contains("serve");
    }

    @ParameterizedTest
    @CsvSource({"5, 'ok    Backups: the newest of 1 in .* is 5 hours old'", "73, FAULT Backups: .* is 3 days old"})
    void doctorTellsTheAgeOfTheNewestBackup(int hours, String line, @TempDir Path folder) throws IOException {
        configure();
        environment.put("STUDYHALL_BACKUPS", folder.toString());
        assertThat(run("doctor").out()).contains("Backups: none in");

        Instant taken = Instant.now().minus(Duration.ofHours(hours)).truncatedTo(ChronoUnit.SECONDS);
        Files.createFile(folder.resolve("studyhall-" + taken.toString().replace(":", "") + ".zip"));

        assertThat(run("doctor").out()).containsPattern(line);
        environment.put("STUDYHALL_BACKUPS", "pom.xml");
        assertThat(run("doctor").out()).contains("FAULT Backups: STUDYHALL_BACKUPS must be a folder");
    }

    @Test
    void doctorNamesADatabaseThatIsReadOnly() {
        configure();
        run("retry");
        sql(
                "do $$ begin execute format('alter database %I set default_transaction_read_only = on', current_database()); end $$");

        assertThat(run("doctor").out()).contains("FAULT Writing: The database is read-only");
    }

    @Test
    void outputThatCannotBeWrittenIsAFault() throws IOException {
        Writer full = Writer.nullWriter();
        full.close();
        StringWriter err = new StringWriter();

        assertThat(Main.run(new Settings(environment), new PrintWriter(full), new PrintWriter(err), "manifest"))
                .isEqualTo(1);
        assertThat(err.toString()).contains("could not be written");
    }
}
