package dev.studyhall.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.core.group.RestoredGroupTable;
import dev.studyhall.features.install.StoredToken;
import dev.studyhall.features.install.TokenCipher;
import dev.studyhall.features.leaderboard.Recount;
import dev.studyhall.formats.BankReader;
import dev.studyhall.platform.database.backup.BackupFile;
import dev.studyhall.platform.database.backup.Restore;
import dev.studyhall.platform.database.postgres.Postgres;
import dev.studyhall.platform.database.postgres.TestDatabase;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What release a99d2fc stored, exported and posted still works. The files in {@code release-1} were made by its code, in
 * the sandbox, and only a tap's expected words may ever change.
 */
class ReleaseTest {
    private static final Path FILES = Path.of("src/test/resources/release-1");
    private static final JsonMapper JSON = new JsonMapper();

    @RegisterExtension
    final Campus campus = new Campus(1);

    private Campus.School school;
    private String sealedToken;

    /** Sets Slack up as the release left it, which gives everything the same id, and starts on its backup. */
    @BeforeEach
    void restore() throws Exception {
        school = campus.visitor("school");
        for (String name : List.of("ben", "cy", "dee", "eli", "fay")) {
            school.channel.add(school.workspace.addPerson(name, Classroom.LONDON));
        }
        campus.open(List.of(BankReader.read(FILES.resolve("built-in.yaml"))));
        school.install();
        school.channel.inviteBot();
        Map<String, Object> installation = campus.sql(handle ->
                handle.select("select * from installations").mapToMap().one());
        campus.bots.remove(0).close();
        for (JsonNode message : JSON.readTree(FILES.resolve("messages.json").toFile())) {
            post((ObjectNode) message);
        }

        campus.environment.put("DATABASE_URL", TestDatabase.freshUrl());
        try (BackupFile backup = BackupFile.verified(FILES.resolve("backup.zip"))) {
            campus.clock.jumpTo(backup.takenAt());
            new Restore(
                            Postgres.external(campus.environment.get("DATABASE_URL"))
                                    .dataSource(),
                            RestoredGroupTable::avoidRepeats)
                    .from(backup, Set.of(Restore.Option.CATCH_UP), backup.takenAt());
        }
        // Each sandbox issues tokens of its own.
        sealedToken = campus.column("select sealed_token from installations").get(0);
        campus.sql(handle -> handle.createUpdate(
                        "update installations set sealed_token = :sealed_token, fingerprint = :fingerprint")
                .bindMap(installation)
                .execute());
    }

    /** A message's timestamp is its id, and follows the clock. */
    private void post(ObjectNode message) throws Exception {
        String ts = message.remove("ts").asText();
        campus.clock.jumpTo(Instant.EPOCH.plus(Long.parseLong(ts.replace(".", "")), ChronoUnit.MICROS));
        // Slack took these, but the sandbox now holds the bot to more than that.
        message.findParents("emoji").forEach(text -> ((ObjectNode) text).remove("emoji"));
        HttpRequest request = HttpRequest.newBuilder(URI.create(campus.slack.apiUrl() + "chat.postMessage"))
                .header("Authorization", "Bearer " + school.workspace.botToken())
                .header("Content-Type", "application/json; charset=utf-8")
                .POST(HttpRequest.BodyPublishers.ofString(
                        message.put("channel", school.channel.id()).toString()))
                .build();
        assertThat(HttpClient.newHttpClient()
                        .send(request, HttpResponse.BodyHandlers.ofString())
                        .body())
                .contains(ts);
    }

    private Person person(String name) {
        return school.workspace.people().stream()
                .filter(it -> it.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void itsBackupOpensWholeAndEachKindOfWaitingMessageIsSentOnce() throws IOException {
        try (ZipFile zip = new ZipFile(FILES.resolve("backup.zip").toFile())) {
            for (ZipEntry entry :
                    zip.stream().filter(it -> it.getName().endsWith(".tsv")).toList()) {
                String table = entry.getName().replaceAll("tables/|\\.tsv", "");
                long rows = new String(zip.getInputStream(entry).readAllBytes(), UTF_8)
                                .lines()
                                .count()
                        - 1;
                assertThat(rows).as(table).isPositive();
                assertThat(campus.column("select count(*) from " + table))
                        .as(table)
                        .containsExactly(Long.toString(rows));
            }
        }
        assertThat(new TokenCipher(Installer.KEY)
                        .open(new StoredToken(
                                school.workspace.teamId(), school.workspace.botUserId(), "", sealedToken)))
                .isPresent();
        List<String> waiting = campus.column("select id from deliveries where state = 'PENDING'");
        assertThat(campus.column("select distinct kind from deliveries where state = 'PENDING'"))
                .hasSize(15);

        campus.addReplica();
        campus.runTo("2027-01-18T10:00");
        assertThat(campus.column(
                        "select distinct kind from deliveries where state = 'DELIVERED' and cast(id as text) = any(?)",
                        (Object) waiting.toArray(String[]::new)))
                .hasSize(14)
                // Its question is open again for as long as the reply is worth sending, and it would show the key.
                .doesNotContain("WeeklyThread");
        assertThat(school.posts()).hasSize(20 + 5 * 4 + 4);
        assertThat(person("dee").directMessages())
                .filteredOn(it -> it.text().contains("mock: 1 of 5"))
                .hasSize(1);
        assertThat(school.type(person("ben"), "/quiz leaderboard all").text()).contains("Owls");
    }

    @Test
    void itsButtonsAndFormsStillWork() throws IOException {
        campus.addReplica();
        assertThat(school.answerRight(person("ben"), school.posts().get(0)).text())
                .contains("the first answer stands");
        SoftAssertions all = new SoftAssertions();
        for (JsonNode tap : JSON.readTree(FILES.resolve("taps.json").toFile())) {
            String shown = replay(person(tap.get("who").asText()), tap).text();
            // That screen is the same, under a plainer heading.
            String expected = tap.get("shows").asText().replace("Ready to hand in", "Ready to submit");
            all.assertThat(shown).as(tap.toString()).contains(expected);
        }
        all.assertAll();
    }

    /** Sends the released payload in the place of one of today's. */
    private Surface replay(Person person, JsonNode tap) {
        if (tap.has("callback_id")) {
            school.type(person, "/quiz import");
            person.fill(person.modal().orElseThrow(), "Exam", "unused");
            person.submitAltered(payload -> {
                ObjectNode view = (ObjectNode) payload.get("view");
                view.set("callback_id", tap.get("callback_id"));
                view.set("private_metadata", tap.get("private_metadata"));
                view.putObject("state").set("values", tap.get("state"));
            });
            return school.inFrontOf(person);
        }
        person.clickAltered(school.type(person, "/quiz forget me"), "Keep it", payload -> {
            ObjectNode action = (ObjectNode) payload.at("/actions/0");
            action.set("action_id", tap.get("action_id"));
            action.set("value", tap.get("value"));
            if (tap.has("state")) {
                payload.putObject("state").set("values", tap.get("state"));
            }
        });
        Surface front = school.inFrontOf(person);
        return tap.get("action_id").asText().startsWith("home") ? person.home().orElseThrow() : front;
    }

    @ParameterizedTest
    @ValueSource(strings = {"yaml", "json", "csv"})
    void itsExportsAreTheBankThatItStored(String format) throws IOException {
        campus.addReplica();
        school.type(school.admin, "/quiz import net");
        school.admin.attach("A file", "net." + format, Files.readAllBytes(FILES.resolve("export." + format)));
        assertThat(school.submit(school.admin).text()).contains("Nothing new", "3 already in the bank");
    }

    @Test
    void itsAnswersAreSummarised() {
        Recount.verify(campus.environment.get("DATABASE_URL"), school.workspace.teamId(), campus.clock.instant());
    }
}
