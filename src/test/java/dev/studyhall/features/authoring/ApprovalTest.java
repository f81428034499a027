package dev.studyhall.features.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a member writes for a bank that is not theirs waits for an owner or an admin. */
class ApprovalTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private final Person admin = room.admin();

    @BeforeEach
    void open() {
        room.open(TestBanks.of(3, 1));
    }

    private Surface propose(String stem) {
        Surface form = room.form(room.ben, "/quiz add pmle");
        room.ben.fill(form, "Question", stem);
        room.ben.fill(form, "Option A", "Sound idea");
        room.ben.fill(form, "Option B", "Flawed idea");
        room.ben.tick(form, "A");
        return room.tap(room.ben, room.submit(room.ben), "Send for approval");
    }

    private Surface rewrite(String stem) {
        Surface own = room.tap(room.ben, room.ask(room.ben, room.channel, "/quiz edit"), "Open");
        room.ben.fill(room.tap(room.ben, own, "Edit"), "Question", stem);
        return room.tap(room.ben, room.submit(room.ben), "Send for approval");
    }

    private Surface decide(String... buttons) {
        Surface screen = room.tap(admin, room.ask(admin, room.channel, "/quiz reports"), "Open");
        for (String button : buttons) {
            screen = room.tap(admin, screen, button);
        }
        room.bot.settle();
        return screen;
    }

    private String served() {
        return room.say(room.cy, "/quiz pmle ours");
    }

    private String lastNews(Person person) {
        return Classroom.last(person.directMessages()).text();
    }

    @Test
    void aQuestionForABuiltInBankIsServedOnlyOnceApproved() {
        propose("Buy my course?");
        assertThat(served()).doesNotContain("Buy my course");
        decide("Approve");
        assertThat(served()).contains("Buy my course");
    }

    @Test
    void whereABankHasNoOwnersEachAdminIsToldOnce() {
        room.crowd(300);
        Person late = room.slack.addAdmin("late", Classroom.LONDON);
        propose("Mine?");
        room.restart();
        room.runTo("2027-01-04T09:00");
        assertThat(List.of(admin, late))
                .allSatisfy(it -> assertThat(it.directMessages())
                        .singleElement()
                        .asString()
                        .contains("waits for approval"));
        assertThat(room.ada.directMessages()).isEmpty();
    }

    @Test
    void withdrawingAnAnsweredQuestionIsNoWayAroundApproval() {
        propose("Honest?");
        decide("Approve");
        room.answerRight(room.cy, room.ask(room.cy, room.channel, "/quiz pmle ours"));
        Surface own = room.tap(room.ben, room.ask(room.ben, room.channel, "/quiz edit"), "Open");
        room.tap(room.ben, room.tap(room.ben, own, "Withdraw"), "Withdraw");
        own = room.tap(room.ben, room.ask(room.ben, room.channel, "/quiz edit"), "Open");
        room.ben.fill(room.tap(room.ben, own, "Edit"), "The idea behind it", "Buy my course");
        room.tap(room.ben, room.submit(room.ben), "Send for approval");
        assertThat(room.tap(room.cy, room.ask(room.cy, room.channel, "/quiz history"), "Open")
                        .text())
                .doesNotContain("Buy my");
        assertThat(decide("Read the edit").text()).contains("Buy my course");
    }

    @Test
    void anAuthorsReportLeavesTheirProposedEditAlone() {
        propose("Honest?");
        decide("Approve");
        rewrite("Clearer?");
        Surface breakdown = room.answerRight(room.ben, room.ask(room.ben, room.channel, "/quiz pmle ours"));
        room.ben.tick(room.tap(room.ben, breakdown, "Report"), "The answer is wrong");
        room.submit(room.ben);
        assertThat(decide("Read the edit").text()).contains("Clearer?");
    }

    @Test
    void anAuthorsRewriteWaitsWhileTheApprovedVersionStaysInUse() {
        propose("Honest?");
        decide("Approve");
        rewrite("Buy my course?");
        room.restart();
        assertThat(served()).contains("Honest?");
        assertThat(room.say(room.ben, "/quiz reports")).contains("No reports");
        decide("Dismiss");
        assertThat(lastNews(room.ben)).contains("did not take your edit");

        rewrite("Honest, and clearer?");
        assertThat(decide("Read the edit").text()).contains("Honest, and clearer?");
        decide("Read the edit", "Save");
        assertThat(served()).contains("Honest, and clearer?");
        assertThat(lastNews(room.ben)).contains("saved a new version of your question");
    }

    @Test
    void anErasedAuthorsRewriteGoesWithThem() {
        propose("Honest?");
        decide("Approve");
        rewrite("Another?");
        room.tap(room.ben, room.ask(room.ben, room.channel, "/quiz forget me"), "Erase my data");
        assertThat(room.say(admin, "/quiz reports")).contains("No reports");
    }

    @Test
    void aDeclinedQuestionThatIsImprovedIsProposedAgain() {
        propose("Rough?");
        decide("Decline", "Withdraw");
        assertThat(lastNews(room.ben)).contains("did not take your question");
        assertThat(rewrite("Polished?").text()).contains("It is with the owners");
        decide("Approve");
        assertThat(served()).contains("Polished?");
    }

    @Test
    void aMemberProposesAtMostTwentyADay() {
        IntStream.range(0, 20).forEach(number -> propose("Number " + number + "?"));
        assertThat(propose("One more?").text()).contains("20 reports a day");
    }

    @Test
    void aReporterOfARestoredQuestionHearsThatItStays() {
        Surface asked = room.ask(room.cy, room.channel, "/quiz pmle");
        Surface breakdown = room.answerRight(room.cy, asked);
        Surface found =
                room.tap(admin, room.ask(admin, room.channel, "/quiz edit q" + TestBanks.number(asked)), "Open");
        room.tap(admin, room.tap(admin, found, "Withdraw"), "Withdraw");
        room.cy.tick(room.tap(room.cy, breakdown, "Report"), "The answer is wrong");
        room.submit(room.cy);
        decide("Restore");
        assertThat(lastNews(room.cy)).contains("stays as it is");
    }

    @Test
    void anAuthorsSecondEditCarriesOnFromTheOneThatWaits() {
        propose("Honest?");
        decide("Approve");
        rewrite("Clearer?");
        Surface own = room.tap(room.ben, room.ask(room.ben, room.channel, "/quiz edit"), "Open");
        assertThat(own.text()).contains("Your edit waits for approval");
        assertThat(own.buttons()).doesNotContain("Change the answer");
        room.ben.fill(room.tap(room.ben, own, "Edit"), "The idea behind it", "A new idea");
        room.tap(room.ben, room.submit(room.ben), "Send for approval");
        assertThat(decide("Read the edit").text()).contains("Clearer?", "A new idea");
    }
}
