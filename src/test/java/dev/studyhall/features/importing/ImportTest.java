package dev.studyhall.features.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.View;
import dev.studyhall.sandbox.faults.Faults;
import dev.studyhall.sandbox.files.SlackFile;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A group brings its own questions, and takes them away. */
class ImportTest {
    private static final String NOTES = """
            1. Which port does HTTPS use?
            A) Flawed 80
            B) Sound 443
            Answer: B

            2. Which record holds an address?
            A) Sound A
            B) Flawed MX

            3. Which are transport protocols? (Choose two)
            A) Sound TCP
            B) Flawed IP
            C) Sound UDP
            Answer: A

            4. Which tool shows a route?
            A) Sound traceroute
            B) Flawed dig
            Answer: A
            """;

    @RegisterExtension
    final Classroom room = new Classroom();

    private final Person admin = room.admin();

    @BeforeEach
    void open() {
        room.open(TestBanks.of(3, 1));
    }

    private SlackFile attach(Person person, String exam, byte[] file) {
        person.fill(room.form(person, "/quiz import"), "Exam", exam);
        return person.attach("A file", "questions.dat", file);
    }

    private Surface preview(Person person, String exam, String file) {
        attach(person, exam, file.getBytes(UTF_8));
        return room.submit(person);
    }

    private Surface imported(Person person, String exam, String file) {
        Surface preview = preview(person, exam, file);
        return room.tap(person, preview, preview.buttons().get(0));
    }

    private String export(Person person, String arguments) {
        room.say(person, "/quiz export " + arguments);
        return new String(Classroom.last(person.directMessages()).files().get(0).bytes(), UTF_8);
    }

    private int rows(String table) {
        return room.sql(handle -> handle.select("select count(*) from " + table)
                .mapTo(Integer.class)
                .one());
    }

    /** Item 3 is field report 17. */
    @Test
    void thePreviewNamesWhatIsSkippedAndNothingChangesUntilItIsConfirmed() {
        Surface preview = preview(room.ben, "Net Plus", NOTES);
        assertThat(preview.text())
                .contains(
                        "2 new questions for NET-PLUS",
                        "Which port does HTTPS use?",
                        "its answer as B",
                        "Line 6",
                        "Which record",
                        "Line 10")
                .containsPattern("choose 2.*key has 1");
        assertThat(room.say(room.cy, "/quiz exams")).doesNotContain("net-plus");

        room.restart();
        assertThat(room.tap(room.ben, preview, "Import 2").text()).contains("Added 2 questions");
        room.ben.clickStale(preview, "Import 2");
        assertThat(room.inFrontOf(room.ben).text()).contains("has been imported");

        assertThat(room.answerRight(room.cy, room.ask(room.cy, room.channel, "/quiz netplus"))
                        .text())
                .contains("✅ Correct");
        room.say(room.ada, "/quiz setup net-plus 09:00 weekdays");
        assertThat(room.answerWrong(room.cy, room.postOf("2027-01-04")).text()).contains("Not this time");
        assertThat(preview(room.ben, "net-plus", NOTES.replace("\n", "\r\n")).text())
                .contains("Nothing new", "2 already in the bank");
    }

    @Test
    void pastedTextGoesOnInFurtherBoxes() {
        String text = IntStream.rangeClosed(1, 120)
                .mapToObj(n -> n + ". What is " + n + " doubled?\nA) Sound " + 2 * n + "\nB) Flawed 0\nAnswer: A\n\n")
                .collect(Collectors.joining());
        Surface form = room.form(room.ben, "/quiz import sums");
        int cut = text.indexOf("\nB)", 5_000);
        room.ben.fill(form, "Or paste them", text.substring(0, 3_000));
        room.ben.fill(form, "Continued (2)", text.substring(3_000, cut));
        room.ben.fill(room.tap(room.ben, form, "Add a box"), "Continued (3)", text.substring(cut + 1));

        assertThat(room.submit(room.ben).text())
                .contains("120 new questions for SUMS")
                .doesNotContain("skipped");
    }

    @Test
    void numbersThatCouldStartAtZeroOrOneAreAskedAbout() {
        Surface question = preview(room.ben, "sums", """
                [{"question": "Two and two?", "options": ["3", "4", "5"], "answer": 1}]""");
        assertThat(question.buttons()).containsExactly("Count from 1", "Count from 0");

        Surface preview = room.tap(room.ben, question, "Count from 0");
        assertThat(preview.text()).contains("its answer as B");
        room.tap(room.ben, preview, "Import 1");
        assertThat(export(room.ben, "sums json").replaceAll("\\s", "")).contains("\"text\":\"4\",\"correct\":true");
    }

    @Test
    void onlyOwnersAndAdminsImportIntoABankOrExportIt() {
        imported(room.ben, "net", NOTES);
        for (String exam : List.of("net", "pmle")) {
            assertThat(((View) preview(room.cy, exam, NOTES)).errors().get("exam"))
                    .contains("owners and workspace admins");
            assertThat(room.say(room.cy, "/quiz export " + exam)).contains("owners and workspace admins");
        }
        Surface preview = preview(admin, "pmle", NOTES);
        String id = preview.blocks().findValuesAsText("value").get(0);
        room.cy.clickAltered(
                room.ask(room.cy, room.channel, "/quiz exams pmle"),
                "Manage",
                payload -> ((ObjectNode) payload.at("/actions/0"))
                        .put("action_id", "import_confirm")
                        .put("value", id));
        assertThat(room.inFrontOf(room.cy).text()).contains("That preview");

        room.tap(admin, preview, "Import 2");
        room.restart();
        assertThat(room.say(room.cy, "/quiz pmle ours")).contains("Which");
        assertThat(export(admin, "pmle")).contains("Stem number 3", "traceroute");
    }

    @Test
    void anotherKeyForAQuestionIsNeverTakenUnasked() {
        imported(room.ben, "net", NOTES);
        room.say(room.ben, "/quiz setup net 09:00 weekdays 2/day");
        room.runTo("2027-01-04T10:00");
        room.posts().forEach(post -> room.answerRight(room.cy, post));

        Surface preview = preview(
                room.ben,
                "net",
                NOTES.replace("Answer: B", "Answer: A")
                        + "\n5. New?\nA) x\nB) y\nAnswer: B\n\n6. New?\nA) y\nB) x\nAnswer: B\n");
        assertThat(preview.text())
                .contains(
                        "1 changed question", "the bank has it with another answer", "comes again with another answer");
        assertThat(room.say(room.cy, "/quiz leaderboard")).contains("2 right of 2");

        room.tap(room.ben, preview, "Update 1");
        assertThat(room.say(room.cy, "/quiz leaderboard")).contains("1 right of 2");
        assertThat(room.cy.directMessages()).singleElement().asString().contains("A correction");
    }

    @Test
    void anImportIsAllOrNothingAndCanBeUndone() {
        room.sql(handle -> handle.execute(
                "alter table revisions add constraint broken check (content ->> 'stem' not like '%route%')"));
        Surface preview = preview(room.ben, "net", NOTES);
        assertThat(room.tap(room.ben, preview, "Import 2").text()).contains("not saved");
        assertThat(rows("questions")).isEqualTo(3);

        room.sql(handle -> handle.execute("alter table revisions drop constraint broken"));
        Surface done =
                room.tap(room.ben, room.tap(room.ben, room.form(room.ben, "/quiz import"), "Open it"), "Import 2");
        assertThat(room.tap(room.ben, room.tap(room.ben, done, "Undo"), "Take them out")
                        .text())
                .contains("Took 2 questions out");
        assertThat(room.say(room.ben, "/quiz exams")).contains("0 questions").doesNotContain("Practise NET");
        assertThat(imported(room.ben, "net", NOTES).text()).contains("Added 2 questions");
    }

    @Test
    void anUndoneImportTellsItsReportersAndLendsItsPastToNoOtherQuestion() {
        String bank =
                "format: 1\nquestions: [{id: q1, stem: Capital, options: [{text: Sound Sydney, correct: true}, {text: Flawed Perth}]}]";
        Surface done = imported(room.ben, "geo", bank);
        room.cy.tick(
                room.tap(room.cy, room.answerRight(room.cy, room.ask(room.cy, room.channel, "/quiz geo")), "Report"),
                "The answer is wrong");
        room.submit(room.cy);
        room.tap(room.ben, room.tap(room.ben, done, "Undo"), "Take them out");
        imported(room.ben, "geo", bank.replace("Sydney", "Canberra"));

        assertThat(room.say(room.cy, "/quiz stats geo")).contains("seen 0 of 1");
        assertThat(room.cy.directMessages()).singleElement().asString().contains("has been withdrawn");
        assertThat(export(room.ben, "geo")).contains("\"q1\"", "Canberra");
    }

    @Test
    void anUpdateThatReplacesTheRightOptionVoidsWhatItTaught() {
        String bank =
                "format: 1\nquestions: [{id: q1, stem: Capital, options: [{text: Sound Sydney, correct: true}, {text: Flawed Perth}]}]";
        imported(room.ben, "geo", bank);
        room.answerRight(room.cy, room.ask(room.cy, room.channel, "/quiz geo"));
        imported(room.ben, "geo", bank.replace("Sydney", "Canberra"));
        room.bot.settle();

        assertThat(room.cy.directMessages()).singleElement().asString().contains("don't rely on the answer");
    }

    @Test
    void aPreviewExpiresAndIsDeleted() {
        Surface preview = preview(room.ben, "net", NOTES);
        room.runTo("2027-01-04T09:01");

        assertThat(rows("previews")).isZero();
        assertThat(room.tap(room.ben, preview, "Import 2").text()).contains("over an hour old");
    }

    @Test
    void aSlowFileIsFollowedUpInTheModalOrInADirectMessage() {
        room.slack.faults().delay(Faults.DOWNLOAD, 2, Duration.ofMillis(1_300));
        assertThat(preview(room.ben, "net", NOTES).text()).contains("2 new questions");

        attach(room.cy, "web", NOTES.getBytes(UTF_8));
        room.cy.submit();
        assertThat(room.cy.modal().orElseThrow().text()).contains("Reading your questions");
        room.cy.closeModal();
        room.bot.awaitReplies();
        room.cy.click(Classroom.last(room.cy.directMessages()), "Import 2");
        room.bot.awaitReplies();
        assertThat(room.cy.directMessages()).singleElement().asString().contains("Added 2 questions");
    }

    @Test
    void aFileThatCannotBeTakenIsRefusedWithItsCause() throws IOException {
        attach(room.ben, "net", new byte[] {'a'}).claimSize(10_000_001);
        assertThat(((View) room.submit(room.ben)).errors().get("file")).contains("at most 10 MB");

        attach(room.ben, "net", new byte[] {'a'}).serveInstead(new byte[10_000_500]);
        assertThat(room.submit(room.ben).text()).contains("10 MB");

        attach(room.ben, "net", NOTES.replace("port", "pört").getBytes(StandardCharsets.ISO_8859_1));
        assertThat(room.submit(room.ben).text()).contains("UTF-8");
        room.ben.closeModal();
        assertThat(room.ben.modal().orElseThrow().title()).isEqualTo("Import questions");

        try (ServerSocket elsewhere = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            attach(room.ben, "net", NOTES.getBytes(UTF_8))
                    .claimUrl("http://127.0.0.1:" + elsewhere.getLocalPort() + "/file");
            assertThat(room.submit(room.ben).text()).contains("not stored by Slack");
            elsewhere.setSoTimeout(1);
            assertThatThrownBy(elsewhere::accept).isInstanceOf(java.net.SocketTimeoutException.class);
        }
    }

    @Test
    void categoriesBecomeTopicsAndAQuestionThatNeedsAPictureJoinsTheQueue() {
        imported(room.ben, "net", """
                Question,A,B,Answer,Category
                Which port?,Sound 443,Flawed 80,A,Ports
                What does ![the diagram](diagram.png) show?,Sound ring,Flawed star,A,Layouts
                """);

        assertThat(room.say(room.cy, "/quiz exams net")).contains("1 Ports (1)", "2 Layouts (1)");
        assertThat(room.say(room.cy, "/quiz net ports")).contains("Which port?");
        assertThat(room.say(room.ben, "/quiz reports")).contains("needed a look", "diagram");
    }

    @ParameterizedTest
    @ValueSource(strings = {"yaml", "json"})
    void anExportComesBackExactly(String format) {
        String exported = export(admin, "pmle " + format);
        imported(room.ben, "copy", exported);

        assertThat(export(room.ben, format + " copy")).isEqualTo(exported.replace("pmle", "copy"));
        assertThat(preview(admin, "pmle", exported).text())
                .contains("Nothing new", "3 already")
                .doesNotContain("another version");
    }
}
