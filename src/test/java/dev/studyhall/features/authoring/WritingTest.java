package dev.studyhall.features.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.View;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Members write questions in the form. */
class WritingTest {
    private static final String PICTURE = "https://example.com/diagram.png";

    @RegisterExtension
    final Classroom room = new Classroom();

    private final Person admin = room.admin();

    @BeforeEach
    void open() {
        room.open(TestBanks.of(3, 1));
    }

    private Surface filled(Person person, String exam, String stem) {
        Surface form = room.form(person, "/quiz add " + exam);
        person.fill(form, "Question", stem);
        person.fill(form, "Option A", "Sound idea");
        person.fill(form, "Why A is right or wrong", "Because it works");
        person.fill(form, "Option B", "Flawed idea");
        person.tick(form, "A");
        return form;
    }

    private Surface write(Person person, String exam, String stem) {
        filled(person, exam, stem);
        Surface preview = room.submit(person);
        return room.tap(person, preview, preview.buttons().get(0));
    }

    @Test
    void aQuestionIsPreviewedSavedServedEditedAndWithdrawnByItsAuthor() {
        room.tap(admin, room.tap(admin, room.ask(admin, room.channel, "/quiz exams pmle"), "Manage"), "Skip approval");
        filled(room.ben, "PMLE", "Is <!here> *this* ours?");
        Surface preview = room.submit(room.ben);
        assertThat(preview.text())
                .contains("Is <!here> *this* ours?", "B.  Flawed idea", "A · Right", "Because it works");
        assertThat(room.say(room.cy, "/quiz pmle ours")).contains("no such question");

        room.ben.fill(room.tap(room.ben, preview, "Keep editing"), "Option B", "Flawed notion");
        room.tap(room.ben, room.submit(room.ben), "Save");
        assertThat(room.say(room.cy, "/quiz exams")).contains("4 questions, 1 of them ours");
        assertThat(room.answerRight(room.cy, room.ask(room.cy, room.channel, "/quiz pmle ours"))
                        .buttons())
                .doesNotContain("Edit");
        assertThat(room.say(room.cy, "/quiz edit")).contains("no questions of your own");

        Surface breakdown = room.answerRight(room.ben, room.ask(room.ben, room.channel, "/quiz pmle own"));
        assertThat(breakdown.text()).contains("Flawed notion", "Written by a member");
        Surface sure = room.tap(room.ben, room.tap(room.ben, breakdown, "Edit"), "Withdraw");
        room.tap(room.ben, sure, "Withdraw");
        assertThat(room.say(room.cy, "/quiz pmle ours")).contains("no such question");
    }

    @Test
    void aFaultyQuestionGetsAHintAndKeepsWhatWasTyped() {
        Surface form = filled(room.ben, "pmle", "Which?");
        room.ben.fill(form, "Option B", "Sound  idea");
        assertThat(((View) room.submit(room.ben)).errors().values())
                .containsExactly("An earlier option says the same.");
        room.ben.fill(form, "Option B", "Flawed too");
        room.ben.tick(form, "A", "D");
        assertThat(((View) room.submit(room.ben)).errors()).containsOnlyKeys("option:D");

        room.ben.fill(form, "Question", "Which? (Choose three)");
        room.ben.tick(form, "A");
        assertThat(((View) room.submit(room.ben)).errors().get("right")).contains("says to choose 3");
        room.ben.fill(form, "Question", "Which?");

        Surface longer = room.tap(room.ben, room.ben.modal().orElseThrow(), "Add an option");
        room.ben.fill(longer, "Option E", "Sound as well");
        room.ben.tick(longer, "A", "E");
        room.ben.fill(longer, "Picture's https address", "http://example.com/a.png");
        assertThat(((View) room.submit(room.ben)).errors()).containsOnlyKeys("image");
        room.ben.fill(longer, "Picture's https address", PICTURE);
        assertThat(room.submit(room.ben).text()).contains("Choose TWO", "C.  Sound as well", "Which?");
    }

    @Test
    void aNewIdStartsABankWhoseOwnerApprovesWhatOthersWrite() {
        write(room.ben, "AZ 104", "First?");
        assertThat(write(room.cy, "az104", "Second?").text()).contains("with the owners of AZ-104");
        room.bot.settle();
        assertThat(room.say(room.cy, "/quiz exams")).contains("/quiz az-104 · 1 question · private");
        Surface own = room.tap(room.cy, room.ask(room.cy, room.channel, "/quiz edit"), "Open");
        assertThat(own.buttons()).doesNotContain("Approve");

        Surface proposal = room.tap(room.ben, Classroom.last(room.ben.directMessages()), "Open");
        room.cy.fill(room.tap(room.cy, own, "Edit"), "Question", "Second, swapped?");
        room.tap(room.cy, room.submit(room.cy), "Send for approval");
        assertThat(room.tap(room.ben, proposal, "Approve").text()).contains("has been changed since you opened it");

        room.tap(room.ben, room.tap(room.ben, Classroom.last(room.ben.directMessages()), "Open"), "Approve");
        room.bot.settle();
        assertThat(room.say(room.cy, "/quiz exams")).contains("2 questions · private");
        assertThat(Classroom.last(room.cy.directMessages()).text()).contains("is approved");
        assertThat(room.say(room.dee, "/quiz setup az-104")).contains("AZ-104", "All set");
    }

    @Test
    void aWrittenChooseTwoIsShownOnce() {
        Surface form = filled(admin, "pmle", "Which help? Choose two.");
        admin.fill(form, "Option C", "Sound too");
        admin.tick(form, "A", "C");
        assertThat(room.submit(admin).text().toLowerCase(Locale.ROOT)).containsOnlyOnce("choose two");
    }

    @Test
    void aMemberStartsAtMostFiveBanksAndMembersLeaveRoomForAdmins() {
        List<Person> members = room.crowd(9);
        for (int bank = 0; bank < 40; bank++) {
            assertThat(write(members.get(bank / 5), "bank-x" + bank + "x", "Mine?")
                            .text())
                    .contains("is in BANK-X");
            if (bank == 4) {
                assertThat(write(members.get(0), "sixth", "Mine?").text()).contains("You have started 5 banks");
            }
        }
        assertThat(write(members.get(8), "late", "Mine?").text()).contains("only an admin can start another");
        assertThat(write(admin, "official", "Ours?").text()).contains("is in OFFICIAL");
    }

    @Test
    void anAdminCanGiveABuiltInBankOwners() {
        assertThat(room.tap(room.ben, room.ask(room.ben, room.channel, "/quiz exams pmle"), "Manage")
                        .text())
                .contains("Only PMLE's owners");
        Surface bank = room.tap(admin, room.ask(admin, room.channel, "/quiz exams pmle"), "Manage");
        admin.fill(room.tap(admin, bank, "Choose owners"), "Owners", room.ben.id());
        room.submit(admin);

        assertThat(write(room.cy, "pmle", "Mine?").text()).contains("with the owners");
        assertThat(room.say(room.ben, "/quiz edit q2")).contains("Stem number 2");
    }

    @Test
    void theSameQuestionIsNotAddedTwiceAndAStaleEditChangesNothing() {
        write(room.ben, "pmle", "Twice?");
        assertThat(write(room.cy, "pmle", "Twice?").text()).contains("this question already");

        Surface form =
                room.tap(room.ben, room.tap(room.ben, room.ask(room.ben, room.channel, "/quiz edit"), "Open"), "Edit");
        admin.fill(
                room.tap(admin, room.tap(admin, room.ask(admin, room.channel, "/quiz edit"), "Open"), "Edit"),
                "Question",
                "Admin's?");
        room.tap(admin, room.submit(admin), "Save");
        room.ben.fill(form, "Question", "Ben's?");
        assertThat(room.submit(room.ben).text()).contains("has been changed since you opened it");
    }

    @ParameterizedTest
    @CsvSource({
        "help, means something else",
        "9am, means something else",
        "pmle 2, a part of PMLE",
        "pmle10, a part of PMLE",
        "hard-pmle, a part of PMLE",
        "pmle serving, a part of PMLE",
        "mon-fri, means something else",
        "c++, 2 to 30 letters"
    })
    void anIdThatCommandsCouldNotTellApartIsRefused(String id, String reply) {
        assertThat(room.say(room.ben, "/quiz add " + id)).contains(reply);
    }

    @Test
    void aPictureIsShownAndBecomesALinkWhenSlackCannotFetchIt() {
        room.ben.fill(filled(room.ben, "pics", "What is shown?"), "Picture's https address", PICTURE);
        room.tap(room.ben, room.submit(room.ben), "Save");
        room.say(room.ben, "/quiz setup pics 09:00 weekdays");
        assertThat(room.ask(room.cy, room.channel, "/quiz pics").images()).hasSize(1);
        assertThat(room.postOf("2027-01-04").images()).hasSize(1);

        room.slack.faults().cannotDownloadImage(PICTURE);
        Message post = room.postOf("2027-01-05");
        for (Surface shown :
                List.of(post, room.answerRight(room.cy, post), room.ask(room.cy, room.channel, "/quiz pics"))) {
            assertThat(shown.images()).isEmpty();
            assertThat(shown.blocks().toString()).contains(PICTURE, "Open the picture");
        }
    }
}
