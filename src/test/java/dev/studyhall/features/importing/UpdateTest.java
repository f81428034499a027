package dev.studyhall.features.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Question;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A file updates a bank's questions, and an import or a bank is taken back. */
class UpdateTest {
    private static final String BANK = """
            Question,A,B,Answer,Why A,Explanation,Link,Category
            What does a router forwrd?,Sound packts,Flawed frames,A,It reads addresses,Layer three,https://example.com/r,Routing
            """;

    @RegisterExtension
    final Classroom room = new Classroom();

    private final Person admin = room.admin();

    @BeforeEach
    void open() {
        room.open(TestBanks.of(3, 1));
    }

    private Surface preview(String exam, String file) {
        room.form(admin, "/quiz import " + exam);
        admin.attach("A file", "questions.csv", file.getBytes(UTF_8));
        return room.submit(admin);
    }

    private Surface tap(Surface screen, String... labels) {
        Surface now = screen;
        for (String label : labels) {
            now = room.tap(admin, now, label);
        }
        return now;
    }

    private String export(String arguments) {
        room.say(admin, "/quiz export " + arguments);
        return new String(Classroom.last(admin.directMessages()).files().get(0).bytes(), UTF_8);
    }

    /** Ben has a point from a post that has closed. */
    private void postAndClose() {
        tap(preview("net", BANK), "Import 1");
        room.say(room.ada, "/quiz setup net 09:00 weekdays");
        room.answerRight(room.ben, room.postOf("2027-01-04"));
        room.say(room.ada, "/quiz pause");
        room.runTo("2027-01-05T10:00");
    }

    @ParameterizedTest(name = "{0}: {2}")
    @CsvSource({
        "Sound packets, Answers to the old wording stand, Update 1, true",
        "Sound packets, voids 1 post and 1 answer, Update and void answers, false",
        "Sound datagrams, Updating voids 1 post and 1 answer, Update 1, false",
        "Sound datagrams, If it means the same, Update and keep answers, true"
    })
    void newWordsForARightOptionComeWithAWarningAndAChoice(
            String words, String warning, String button, boolean stands) {
        postAndClose();
        Surface preview = preview("net", export("net csv").replace("Sound packts", words));
        assertThat(preview.text()).contains(warning);
        room.restart();
        tap(preview, button);
        room.bot.settle();
        assertThat(export("net")).contains(words);
        assertThat(room.say(room.ben, "/quiz leaderboard").contains("1 right of 1"))
                .isEqualTo(stands);
        assertThat(room.ben.directMessages()).hasSize(stands ? 0 : 1);
    }

    @Test
    void whatAFileDoesNotMentionStaysAndAnUpdateCanBeUndone() {
        tap(preview("net", BANK), "Import 1");
        String before = export("net");
        Surface preview =
                preview("net", "Question,A,B,Answer\nWhat does a router forward?,Sound packts,Flawed frames,A\n");
        assertThat(preview.text()).contains("1 changed question", "but for one letter");
        tap(preview, "Update 1");
        assertThat(export("net")).isEqualTo(before.replace("forwrd", "forward"));

        Surface sure = tap(room.ask(admin, room.channel, "/quiz exams net"), "Manage");
        admin.clickAltered(
                sure,
                "Undo",
                payload -> ((ObjectNode) payload.at("/actions/0"))
                        .put(
                                "value",
                                room.<String>sql(handle -> handle.select("select import_id from import_updates")
                                        .mapTo(String.class)
                                        .one())));
        assertThat(tap(room.inFrontOf(admin), "Undo the import").text())
                .contains("Put back the earlier version of 1 question");
        assertThat(export("net")).isEqualTo(before);
    }

    @Test
    void anUpdateIsChosenQuestionByQuestionAndANearCopyThatIsLeftOutIsAdded() {
        String file = "Question,A,B,Answer,Explanation\nIs Iran in Asia?,Yes,No,A,Old\nIs Peru in Asia?,Yes,No,B,Old\n";
        tap(preview("geo", file), "Import 2");
        Surface chosen = tap(preview("geo", file.replace("Iran", "Iraq").replace("Old", "New")), "Leave out");
        assertThat(chosen.buttons()).contains("Put back in");
        tap(chosen, "Import, and update 1");
        assertThat(export("geo csv").lines().skip(1))
                .satisfiesExactly(
                        row -> assertThat(row).contains("Iran", "Old"),
                        row -> assertThat(row).contains("Peru", "New"),
                        row -> assertThat(row).contains("Iraq", "New"));
    }

    @Test
    void anUpdateAsksAgainWhenTheQuestionWasEditedMeanwhile() {
        tap(preview("net", BANK), "Import 1");
        preview("net", BANK.replace("Layer three", "Layer 3"));
        admin.fill(
                tap(room.ask(admin, room.channel, "/quiz edit router"), "Open", "Edit"),
                "The idea behind it",
                "By hand");
        tap(room.submit(admin), "Save");
        assertThat(tap(room.form(admin, "/quiz import"), "Open it", "Update 1").text())
                .contains("Nothing is changed yet");
        assertThat(export("net")).contains("By hand");
    }

    @Test
    void aReKeyByUpdateClosesItsReportAndDropsTheOldReasons() {
        tap(preview("net", BANK), "Import 1");
        room.cy.tick(
                room.tap(room.cy, room.answerRight(room.cy, room.ask(room.cy, room.channel, "/quiz net")), "Report"),
                "The answer is wrong");
        room.submit(room.cy);
        Surface preview =
                preview("net", "Question,A,B,Answer\nWhat does a router forwrd?,Sound packts,Flawed frames,B\n");
        assertThat(preview.text()).contains("Updating regrades 1 answer");
        tap(preview, "Update 1");
        assertThat(room.say(admin, "/quiz reports")).contains("No reports");
        assertThat(export("net")).contains("example.com").doesNotContain("It reads addresses", "Layer three");
    }

    @Test
    void topicsKeepTheirNamesThroughCsv() {
        String csv = export("pmle csv");
        assertThat(preview("pmle", csv).text()).contains("3 already in the bank");
        tap(preview("copy", csv), "Import 3");
        assertThat(room.say(room.ben, "/quiz exams copy"))
                .contains("Training models (2)", "Hardware (2)", "Endpoints (1)");
    }

    @Test
    void eachFlaggedQuestionOfAOneLineFileHasItsPlaceAndJoinsTheQueue() {
        String item = "{\"question\": \"%s\", \"options\": [\"x\", \"y\"], \"answer\": \"x\", \"image\": \"%s\"}";
        Surface preview =
                preview("pics", "[" + item.formatted("Plain?", "") + "," + item.formatted("Shown?", "a.png") + "]");
        assertThat(preview.text()).contains("Line 1, item 2, “Shown?”");
        tap(preview, "Import 2");
        assertThat(room.say(admin, "/quiz reports")).contains("1 question to look at", "Shown?");
    }

    @Test
    void emptyingABankNamesItsChannelTellsTheOrganiserAndLeavesHomeAlone() {
        postAndClose();
        room.say(room.ada, "/quiz resume");
        room.say(room.cy, "/quiz goal net 1 March");
        room.answerRight(room.cy, room.ask(room.cy, room.channel, "/quiz pmle"));
        Surface sure = tap(room.ask(admin, room.channel, "/quiz exams net"), "Manage", "Undo");
        assertThat(sure.text()).contains("That leaves <#" + room.channel.id() + "> without questions");
        tap(sure, "Take them out");
        room.runTo("2027-01-07T10:00");

        assertThat(room.ada.directMessages())
                .filteredOn(it -> it.text().contains("no questions left"))
                .hasSize(1);
        assertThat(room.home(room.cy).text()).contains("PMLE").doesNotContain("NET");
        tap(preview("net", BANK), "Import 1");
        assertThat(room.postOf("2027-01-08").text()).contains("router");
    }

    @Test
    void anAdminRenamesAndDeletesABankWhoseIdIsThenFree() {
        postAndClose();
        admin.fill(tap(room.ask(admin, room.channel, "/quiz exams net"), "Manage", "Rename"), "Name", "Networks");
        Surface renamed = room.submit(admin);
        assertThat(room.say(room.ben, "/quiz exams")).contains("Networks");
        assertThat(tap(renamed, "Delete the bank", "Delete it").text()).contains("NET is deleted");

        assertThat(room.say(room.ben, "/quiz exams")).doesNotContain("Networks");
        assertThat(room.say(room.ben, "/quiz leaderboard")).contains("1 right of 1");
        assertThat(room.tap(room.ben, room.ask(room.ben, room.channel, "/quiz history"), "Open")
                        .text())
                .contains("Do not rely");
        assertThat(room.form(room.cy, "/quiz add net").text()).contains("This starts a new bank");
        assertThat(tap(room.ask(admin, room.channel, "/quiz exams pmle"), "Manage")
                        .buttons())
                .doesNotContain("Delete the bank");
    }

    @Test
    void aDeletedBanksChannelIsNotTakenOverByTheNextBankOfThatId() {
        postAndClose();
        room.say(room.ada, "/quiz resume");
        tap(room.ask(admin, room.channel, "/quiz exams net"), "Manage", "Delete the bank", "Delete it");
        tap(preview("net", BANK), "Import 1");
        room.runTo("2027-01-08T10:00");
        assertThat(room.posts()).hasSize(1);
        assertThat(room.ada.directMessages())
                .filteredOn(it -> it.text().contains("was deleted"))
                .hasSize(1);
        assertThat(room.say(room.ben, "/quiz status"))
                .contains("was deleted")
                .doesNotContain("setup net", "is empty", "could not be posted");
        assertThat(room.say(room.ada, "/quiz setup pmle"))
                .contains("The next question comes")
                .doesNotContain("was deleted");
    }

    @Test
    void aDeletionAsksAgainWhenTheBankHasGrown() {
        tap(preview("net", BANK), "Import 1");
        Person other = room.admin();
        Surface sure = room.tap(
                other, room.tap(other, room.ask(other, room.channel, "/quiz exams net"), "Manage"), "Delete the bank");
        tap(preview("net", "Question,A,B,Answer\nAnother?,x,y,A\n"), "Import 1");
        assertThat(room.tap(other, sure, "Delete it").text()).contains("Nothing is changed yet", "2 questions");
    }

    @Test
    void aReplacedRightOptionTakesItsExplanationWithIt() {
        String file =
                "format: 1\nquestions: [{id: q, stem: Queue, options: [{text: Use SNS, correct: true, why: Old}, {text: Use S3}], explanation: Old}]";
        tap(preview("aws", file), "Import 1");
        tap(preview("aws", file.replace("SNS", "SQS").replaceAll(", \\w+: Old", "")), "Update 1");
        assertThat(export("aws")).contains("SQS").doesNotContain("Old");
    }

    @Test
    void undoingAnUpdateOfABuiltInQuestionBringsItsLatestVersion() {
        tap(preview("pmle", export("pmle").replace("SECRET trap", "Our trap")), "Update 3");
        room.stop();
        Question first = TestBanks.question(1, 1, 4);
        room.start(TestBanks.of(TestBanks.with(first, first.stem(), first.options(), "Corrected idea")));
        tap(room.ask(admin, room.channel, "/quiz exams pmle"), "Manage", "Undo", "Undo the import");
        assertThat(export("pmle")).contains("Corrected idea").doesNotContain("Our trap", "Stem number 2");
    }

    @Test
    void aDeletedBankNoLongerHidesABuiltInOneOfItsId() {
        postAndClose();
        tap(room.ask(admin, room.channel, "/quiz exams net"), "Manage", "Delete the bank", "Delete it");
        room.stop();
        room.start(List.of(new Bank(
                TestBanks.EXAM.with("net", "Built-in networks", TestBanks.EXAM.domains()),
                List.of(TestBanks.question(9, 1, 4)))));
        assertThat(room.say(room.ben, "/quiz net")).contains("Stem number 9");
    }
}
