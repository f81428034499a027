package dev.studyhall.features.mock;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.View;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MockTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private Surface start(String arguments) {
        return room.form(room.ben, "/quiz mock " + arguments);
    }

    private Surface tap(Surface screen, String... labels) {
        Surface now = screen;
        for (String label : labels) {
            now = room.tap(room.ben, now, label);
        }
        return now;
    }

    /** The numbers of all its questions, found by paging from the first. */
    private List<Integer> questions(Surface first) {
        List<Integer> numbers = new ArrayList<>(List.of(TestBanks.number(first)));
        for (Surface page = first; page.buttons().contains("Next"); numbers.add(TestBanks.number(page))) {
            page = tap(page, "Next");
        }
        return numbers;
    }

    @Test
    void answersCanBeChangedAndFlaggedAndReachNothingUntilTheEnd() {
        room.open(TestBanks.of(20, 1));
        Surface first = start("pmle 5");
        assertThat(first).isInstanceOf(View.class);
        assertThat(first.text()).contains("Question 1 of 5", "10 min left");
        Surface second = tap(first, TestBanks.wrong(first).get(0), "Flag", "Next");
        Surface third = tap(second, TestBanks.wrong(second).get(0), "Next");
        Surface again = tap(
                third,
                TestBanks.right(third).get(0),
                "Back",
                "Back",
                TestBanks.right(first).get(0));
        assertThat(again.buttons())
                .containsOnlyOnce("✓ " + TestBanks.right(first).get(0))
                .contains("Unflag")
                .filteredOn(it -> it.startsWith("✓"))
                .hasSize(1);
        assertThat(again.blocks().toString()).doesNotContain("SECRET");

        assertThat(room.storedAnswers()).isZero();
        assertThat(room.say(room.ben, "/quiz stats")).contains("Try one question");
        Surface list = tap(start("pmle"), "Finish");
        assertThat(list.text()).contains("3 of 5 answered", "2 questions without a full answer", "1 question flagged");
        assertThat(list.buttons()).startsWith("4", "5", "1");

        Surface result = tap(list, "Submit exam");
        assertThat(result.text())
                .contains("PMLE mock: 2 of 5 (40%)", "2 unanswered", "Training models", "Serving models");
        assertThat(room.storedAnswers()).isEqualTo(3);
        Surface miss = tap(result, "First miss");
        assertThat(miss.text()).contains("Question 2 of 5", "Not this time", "SECRET explanation");
        assertThat(tap(miss, "Next miss").text()).contains("Question 4 of 5", "You left this unanswered");

        room.runTo("2027-01-04T08:01");
        assertThat(room.ben.directMessages()).hasSize(2).first().asString().contains("2 of 5");
        assertThat(room.ben.directMessages().get(1).files()).singleElement().satisfies(chart -> {
            assertThat(chart.isImage()).isTrue();
            assertThat(chart.altText()).contains("Training models", "%");
        });
    }

    @ParameterizedTest
    @CsvSource({"pmle, 60, 2 h 0 min", "mls, 65, 3 h 0 min", "mla 10, 10, 20 min"})
    void aBuiltInExamHasItsOwnLengthAndTime(String typed, int size, String time) {
        room.open(TestBanks.builtIn());
        assertThat(start(typed).text()).contains("Question 1 of " + size, time + " left");
    }

    @Test
    void itFollowsTheBlueprintAndTakesUnseenQuestionsFirst() {
        room.open(TestBanks.of(72, 1));
        Set<Integer> seen = new HashSet<>();
        while (seen.size() < 5) {
            Surface question = room.ask(room.ben, room.channel, "/quiz pmle 1");
            seen.add(TestBanks.number(question));
            room.answerRight(room.ben, question);
        }

        List<Integer> numbers = questions(start("pmle 8"));

        assertThat(numbers)
                .doesNotHaveDuplicates()
                .doesNotContainAnyElementsOf(seen)
                .filteredOn(number -> number % 2 == 1)
                .hasSize(6);
        for (int tries = 0; tries < 4; tries++) {
            assertThat(numbers).doesNotContain(TestBanks.number(room.ask(room.ben, room.channel, "/quiz pmle 1")));
        }
    }

    @Test
    void timeRunsOutWhileTheBotIsDownAndALateTapChangesNothing() {
        room.open(TestBanks.of(9, 1));
        Surface first = start("pmle 5");
        Surface second = tap(first, TestBanks.right(first).get(0), "Next");
        room.stop();
        room.clock.jumpTo(Classroom.at("2027-01-04T08:10"));
        room.start();

        assertThat(tap(second, TestBanks.right(second).get(0)).text()).contains("Time was up", "1 of 5");
        room.runTo("2027-01-04T09:00");
        assertThat(room.storedAnswers()).isEqualTo(1);
        assertThat(room.ben.directMessages())
                .filteredOn(it -> it.text().contains("when time ran out"))
                .hasSize(1);
    }

    @Test
    void itIsHandedInWithoutATapAndAFailedUploadHoldsNothingUp() {
        room.open(TestBanks.of(9, 1));
        start("pmle 5");
        room.slack.faults().fail("files.getUploadURLExternal", 9, "file_uploads_disabled");
        room.runTo("2027-01-04T08:09");
        assertThat(room.ben.directMessages()).isEmpty();

        room.runTo("2027-01-04T12:00");
        assertThat(room.ben.directMessages()).singleElement().asString().contains("0 of 5", "5 unanswered");
    }

    @Test
    void severalAnswersAreTickedOneByOneAndNeverTooMany() {
        room.open(TestBanks.of(9, 2));
        Surface first = start("pmle 5");
        List<String> right = TestBanks.right(first);
        String wrong = TestBanks.wrong(first).get(0);

        Surface full = tap(first, wrong, right.get(0), right.get(1));
        assertThat(full.text()).contains("It takes 2");
        assertThat(tap(full, "✓ " + wrong, right.get(1), "Finish", "Submit exam")
                        .text())
                .contains("1 of 5");
    }

    @Test
    void whatCannotBeSatGetsAClearReplyAndLosesNothing() {
        room.open(TestBanks.of(9, 1));
        assertThat(room.say(room.ben, "/quiz mock pmle")).contains("has only 9 questions", "/quiz mock pmle 9");
        assertThat(room.say(room.ben, "/quiz mock cka")).contains("don't know the exam cka");
        assertThat(room.say(room.ben, "/quiz mock pmle 0")).contains("5 to 200");
        Surface first = start("5 PMLE");
        tap(first, "A", "Next");

        Surface busy = start("pmle 6");
        assertThat(busy.text()).contains("mock of 5 questions running");
        assertThat(tap(busy, "Resume").text()).contains("Question 2 of 5", "1 answered");
        assertThat(tap(start(""), "Finish", "Abandon", "Abandon it").text()).contains("left no trace");
        assertThat(start("pmle 6").text()).contains("Question 1 of 6");
        assertThat(room.storedAnswers()).isZero();
    }

    @Test
    void withoutModalsItRunsInAMessageAndNobodyElseCanTouchIt() {
        room.open(TestBanks.of(9, 1));
        room.slack.faults().expireTriggers(1);
        Surface first = start("pmle 5");
        assertThat(tap(first, "A", "Next"))
                .isInstanceOf(Message.class)
                .asString()
                .contains("Question 2 of 5");

        String id = first.blocks().findValuesAsText("value").get(0);
        for (String action : List.of("mock_finish", "mock_debrief:1")) {
            room.cy.clickAltered(
                    room.ask(room.cy, room.channel, "/quiz exams pmle"),
                    "Manage",
                    payload -> ((ObjectNode) payload.at("/actions/0"))
                            .put("action_id", action)
                            .put("value", id));
            assertThat(room.inFrontOf(room.cy).text()).doesNotContain("of 5");
        }
        room.ben.clickAltered(
                start(""),
                "Flag",
                payload -> ((ObjectNode) payload.at("/actions/0")).put("action_id", "mock_debrief:1"));
        assertThat(room.inFrontOf(room.ben).text()).contains("no longer works");
    }

    @Test
    void aQuestionThatOpensInAChannelMeanwhileIsLeftUnmarked() {
        room.open(TestBanks.of(5, 1));
        room.say(room.ada, "/quiz setup pmle 08:05 weekdays");
        Surface first = start("pmle 5");
        List<Integer> numbers = new ArrayList<>();
        for (Surface asked = first;
                numbers.size() < 5;
                asked = tap(asked, TestBanks.wrong(asked).get(0), numbers.size() < 5 ? "Next" : "Flag")) {
            numbers.add(TestBanks.number(asked));
        }
        int place = 1 + numbers.indexOf(TestBanks.number(room.postOf("2027-01-04")));

        Surface page = room.tap(room.ben, room.ben.directMessages().get(0), "Go through all");
        for (int at = 1; at < place; at++) {
            page = tap(page, "Next");
        }
        assertThat(page.text()).contains("open in a channel").doesNotContain("SECRET");
        assertThat(room.ben.directMessages().get(0).text()).contains("0 of 4", "1 left out");
        assertThat(room.say(room.ben, "/quiz stats")).contains("seen 4 of 5");
    }

    @Test
    void blanksComeBackInReviewAndAreNoLongerNew() {
        room.open(TestBanks.of(6, 1));
        Surface first = start("pmle 5");
        List<Integer> numbers = questions(first);
        Surface last = room.inFrontOf(room.ben);
        tap(last, TestBanks.right(last).get(0), "Finish", "Submit exam");

        assertThat(room.say(room.ben, "/quiz review")).contains("4 questions come back tomorrow");
        assertThat(TestBanks.number(room.ask(room.ben, room.channel, "/quiz pmle")))
                .isNotIn(numbers);
    }

    @Test
    void answeringABlankAfterItsKeyWasShownDoesNotRaiseReadiness() {
        room.open(TestBanks.of(6, 1));
        tap(start("pmle 6"), "Finish", "Submit exam");
        String before = room.say(room.ben, "/quiz stats");
        assertThat(before).contains("6 recent first attempts");

        Surface screen = tap(room.ask(room.ben, room.channel, "/quiz review"), "Go over my misses now");
        for (int done = 0; done < 6; done++) {
            screen = tap(room.answerRight(room.ben, screen), "Next");
        }
        assertThat(room.say(room.ben, "/quiz stats")).isEqualTo(before);
    }

    @Test
    void aHalfAnsweredQuestionIsNeverCountedAsAnswered() {
        room.open(TestBanks.of(9, 2));
        Surface page = tap(start("pmle 5"), "A");
        assertThat(page.text()).contains("0 answered");
        Surface list = tap(page, "Finish");
        assertThat(list.text()).contains("0 of 5 answered");
        assertThat(tap(list, "Submit exam").text()).contains("4 unanswered", "1 partly answered");
    }

    @Test
    void theChecklistLinksEveryBlank() {
        room.open(TestBanks.of(60, 1));
        assertThat(tap(start("pmle 60"), "Finish", "60").text()).contains("Question 60 of 60");
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 1"})
    void aTieForTheWeakestDomainGoesByReadiness(int strongDomain, int weakParity) {
        room.open(TestBanks.of(30, 1));
        for (int done = 0; done < 6; done++) {
            room.answerRight(room.ben, room.ask(room.ben, room.channel, "/quiz pmle " + strongDomain));
        }
        Surface drill = tap(start("pmle 5"), "Finish", "Submit exam", "Practise the weakest domain");
        assertThat(TestBanks.number(drill) % 2).isEqualTo(weakParity);
    }

    @Test
    void theCommandShowsTheResultJustAfterATimeOut() {
        room.open(TestBanks.of(20, 1));
        start("pmle 5");
        room.runTo("2027-01-04T08:11");

        assertThat(start("").text()).contains("Time is up", "0 of 5");
        assertThat(tap(start("pmle 5"), "Take another", "Start 10").text()).contains("Question 1 of 10");
        room.runTo("2027-01-04T10:00");
        assertThat(start("pmle 5").text()).contains("Question 1 of 5");
    }

    @Test
    void aRestartKeepsThePicksTheFlagsThePlaceAndTheClock() {
        room.open(TestBanks.of(9, 1));
        Surface first = start("pmle 5");
        String right = TestBanks.right(first).get(0);
        tap(first, right, "Flag", "Next");
        room.runTo("2027-01-04T08:04");
        room.restart();

        Surface resumed = start("");
        assertThat(resumed.text()).contains("Question 2 of 5", "6 min left", "1 answered");
        assertThat(tap(resumed, "Back").buttons()).contains("✓ " + right, "Unflag");
        room.runTo("2027-01-04T09:00");
        assertThat(room.ben.directMessages())
                .filteredOn(it -> it.text().contains("mock: 1 of 5"))
                .hasSize(1);
    }
}
