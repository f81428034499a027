package dev.studyhall.features.review;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private Surface practise() {
        return room.ask(room.ben, room.channel, "/quiz pmle");
    }

    private Surface review() {
        return room.ask(room.ben, room.channel, "/quiz review");
    }

    private List<Message> reminders() {
        return room.ben.directMessages().stream()
                .filter(it -> it.text().contains("🔔"))
                .toList();
    }

    @BeforeEach
    void open() {
        room.open(TestBanks.of(30, 1));
    }

    @Test
    void missesAndGuessesComeBackTomorrowAndAheadOfTheRest() {
        assertThat(review().text()).contains("nothing to review yet");
        Surface known = practise();
        room.answerRight(room.ben, known);
        Surface missed = practise();
        assertThat(room.answerWrong(room.ben, missed).buttons()).doesNotContain("I guessed");
        Surface guessed = practise();
        assertThat(room.tap(room.ben, room.answerRight(room.ben, guessed), "I guessed")
                        .text())
                .contains("✅ Correct", "comes back like a miss");
        assertThat(review().text()).contains("2 questions come back tomorrow");

        room.runTo("2027-01-07T08:00");
        List<Integer> order = new ArrayList<>();
        Surface screen = review();
        assertThat(screen.text()).contains("3 to go");
        while (screen.buttons().contains("A")) {
            order.add(TestBanks.number(screen));
            screen = room.tap(room.ben, room.answerRight(room.ben, screen), "Next");
        }

        assertThat(order)
                .hasSize(3)
                .contains(TestBanks.number(missed), TestBanks.number(guessed))
                .endsWith(TestBanks.number(known));
        assertThat(screen.text()).contains("Nothing more is due today");
    }

    @Test
    void daysAreTheMembersOwn() {
        room.ben.moveTo(ZoneId.of("Pacific/Auckland"));
        room.answerWrong(room.ben, practise());
        room.runTo("2027-01-04T10:59");
        assertThat(review().buttons()).contains("Go over my misses now");
        room.runTo("2027-01-04T11:01");
        assertThat(review().text()).contains("The last one");
    }

    @Test
    void aGoalShowsThePaceAndPullsReviewsInBeforeIt() {
        Surface first = practise();
        room.answerRight(room.ben, first);
        for (String day : List.of("2027-01-07", "2027-01-22")) {
            room.runTo(day + "T08:00");
            room.answerRight(room.ben, review());
        }
        assertThat(review().text()).containsPattern("comes back on \\w+ \\d+ (Mar|Apr)");

        assertThat(room.say(room.ben, "/quiz goal PMLE 2027-02-05"))
                .contains("in 14 days", "3 a day covers the 29 new questions");
        room.runTo("2027-02-04T08:00");
        assertThat(TestBanks.number(review())).isEqualTo(TestBanks.number(first));
        room.say(room.ben, "/quiz goal off");
        assertThat(review().text()).contains("Nothing more is due");
    }

    @ParameterizedTest
    @CsvSource({
        "pmle 2026-12-01, already passed", "pmle 03/04/2027, could be", "cka 1 March, don't know the exam cka",
        "pmle, When is your exam", "1 March, Which exam", "pmle soon, can't read"
    })
    void aGoalThatCannotBeReadKeepsTheOldOne(String typed, String reply) {
        room.say(room.ben, "/quiz goal pmle on 1 Feb");

        assertThat(room.say(room.ben, "/quiz goal " + typed)).contains(reply);
        assertThat(room.say(room.ben, "/quiz goal")).contains("Mon 1 Feb 2027");
    }

    @Test
    void aReminderIsOptInComesOnceADayInTheMembersZoneAndStopsWithOneTap() {
        room.ben.moveTo(ZoneId.of("Asia/Tokyo"));
        room.answerWrong(room.ben, practise());
        room.runTo("2027-01-06T00:00");
        assertThat(reminders()).isEmpty();

        room.tap(room.ben, room.ask(room.ben, room.channel, "/quiz settings"), "Remind me at 18:00");
        room.runTo("2027-01-06T10:00");
        room.say(room.ben, "/quiz remind me at 8 pm");
        room.restart();
        room.runTo("2027-01-06T23:00");
        room.ben.moveTo(Classroom.LONDON);
        room.runTo("2027-01-07T21:00");
        assertThat(reminders())
                .extracting(Message::postedAt)
                .containsExactly(Classroom.at("2027-01-06T09:00"), Classroom.at("2027-01-07T20:00"));

        room.ben.click(Classroom.last(reminders()), "Stop reminders");
        room.runTo("2027-01-12T21:00");
        assertThat(Classroom.last(room.ben.directMessages()).text()).contains("No more reminders");
    }

    @Test
    void remindersComeOnlyWithSomethingToDoAndGiveUpAfterFive() {
        room.say(room.ben, "/quiz remind");
        room.runTo("2027-01-06T12:00");
        assertThat(reminders()).isEmpty();

        room.answerWrong(room.ben, practise());
        room.runTo("2027-01-30T12:00");
        assertThat(reminders()).hasSize(5).last().asString().contains("last reminder");
        assertThat(room.say(room.ben, "/quiz settings")).contains("no daily reminder");
    }

    @Test
    void aBreakdownLeadsToAnotherQuestionOnItsObjective() {
        Surface first = room.ask(room.ben, room.channel, "/quiz pmle 2");
        Surface more = room.tap(room.ben, room.answerWrong(room.ben, first), "More on this");

        assertThat(TestBanks.number(more)).isEven().isNotEqualTo(TestBanks.number(first));
    }

    @Test
    void aGuessOnAnOlderAnswerBringsTheQuestionBack() {
        Surface question = practise();
        room.answerRight(room.ben, question);
        room.runTo("2027-01-07T08:00");
        room.answerRight(room.ben, review());
        Surface history = room.ask(room.ben, room.channel, "/quiz history");
        String older = history.blocks().findValuesAsText("value").get(1);
        room.ben.clickAltered(history, "Open", payload -> ((ObjectNode) payload.at("/actions/0")).put("value", older));
        room.tap(room.ben, room.inFrontOf(room.ben), "I guessed");

        room.runTo("2027-01-08T08:00");
        Surface again = review();
        assertThat(again.text()).contains("Stem number " + TestBanks.number(question), "missed or guessed");
        room.answerRight(room.ben, again);
        assertThat(review().buttons()).doesNotContain("A", "Go over my misses now");
    }

    @Test
    void reviewsAloneDoNotKeepUpThePace() {
        room.say(room.ben, "/quiz goal pmle 1 March");
        room.answerWrong(room.ben, practise());
        room.say(room.ben, "/quiz remind 18:00");
        room.runTo("2027-01-05T08:00");
        assertThat(reminders()).isEmpty();

        room.answerRight(room.ben, review());
        room.runTo("2027-01-05T19:00");
        assertThat(reminders()).singleElement().asString().contains("with new questions");
    }

    @Test
    void noReminderComesAfterTheExamUntilOneIsAskedForAgain() {
        room.say(room.ben, "/quiz goal pmle 5 Jan");
        room.answerWrong(room.ben, practise());
        room.say(room.ben, "/quiz remind 18:00");
        room.runTo("2027-01-08T12:00");
        assertThat(reminders()).hasSize(2);

        room.say(room.ben, "/quiz remind 18:00");
        room.runTo("2027-01-08T19:00");
        assertThat(reminders()).hasSize(3);
    }

    @Test
    void aRestartWhileAReminderIsBeingSentNeitherLosesNorRepeatsIt() {
        room.answerWrong(room.ben, practise());
        room.say(room.ben, "/quiz remind 18:00");
        room.runTo("2027-01-05T17:59");
        room.slack.faults().fail("chat.postMessage", 1, "internal_error");
        room.runTo("2027-01-05T18:00");
        assertThat(reminders()).isEmpty();

        room.restart();
        room.runTo("2027-01-05T23:00");
        assertThat(reminders()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"20:59, 1", "21:01, 0"})
    void aReminderMissedInAnOutageComesAtMostThreeHoursLate(String back, int sent) {
        room.answerWrong(room.ben, practise());
        room.say(room.ben, "/quiz remind 18:00");
        room.runTo("2027-01-05T17:00");
        room.stop();
        room.clock.jumpTo(Classroom.at("2027-01-05T" + back));
        room.start();

        room.runTo("2027-01-06T17:00");
        assertThat(reminders()).hasSize(sent);
    }

    @Test
    void reviewsAndTheCountdownFollowAMemberToAnotherZone() {
        room.answerWrong(room.ben, practise());
        room.say(room.ben, "/quiz goal pmle 10 Jan");
        room.runTo("2027-01-04T16:00");
        assertThat(room.say(room.ben, "/quiz stats")).contains("in 6 days", "No reviews are due");

        room.ben.moveTo(ZoneId.of("Asia/Tokyo"));
        room.runTo("2027-01-04T16:02");
        assertThat(room.say(room.ben, "/quiz stats")).contains("in 5 days", "1 review is due");
    }
}
