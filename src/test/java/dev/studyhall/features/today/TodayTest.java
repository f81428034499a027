package dev.studyhall.features.today;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.draw.Candidate;
import dev.studyhall.core.question.Bank;
import dev.studyhall.features.readiness.Readiness;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TodayTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private Surface today(Person person, String arguments) {
        return room.form(person, "/quiz today " + arguments);
    }

    /** Answers until the summary, and returns the line above each question. */
    private List<String> finish(Person person, Surface first, boolean right) {
        List<String> lines = new ArrayList<>();
        for (Surface screen = first; screen.text().contains("Stem number"); ) {
            lines.add(screen.text()
                    .lines()
                    .filter(line -> line.startsWith("📚"))
                    .findFirst()
                    .orElseThrow());
            Surface breakdown = right ? room.answerRight(person, screen) : room.answerWrong(person, screen);
            screen = room.tap(person, breakdown, breakdown.buttons().get(0));
        }
        return lines;
    }

    @Test
    void thePostComesFirstThenMissesThenNewQuestionsAndASummary() {
        room.open(TestBanks.of(40, 1));
        room.answerWrong(room.ben, room.form(room.ben, "/quiz pmle"));
        room.runTo("2027-01-05T08:00");
        room.say(room.ada, "/quiz setup pmle 09:00 weekdays");
        room.postOf("2027-01-05");

        assertThat(finish(room.ben, today(room.ben, "8"), true))
                .satisfiesExactly(
                        line -> assertThat(line).contains("1 of 4", "for a point"),
                                line -> assertThat(line).contains("2 of 4", "You missed"),
                        line -> assertThat(line).contains("3 of 4", "New"),
                                line -> assertThat(line).contains("4 of 4", "New"));
        assertThat(room.inFrontOf(room.ben).text()).contains("Today's set is done", "4 of 4 right");
        assertThat(room.count("answers where ranked")).isEqualTo(1);
        assertThat(room.home(room.ben).text()).contains("Today's set is done");
        assertThat(today(room.cy, "").text()).contains("1 of 10");
        assertThat(today(room.ben, "12 minutes").text()).contains("5 of 6");
    }

    @Test
    void aRestartOrASecondTapShowsTheSameQuestion() {
        room.open(TestBanks.of(40, 2));
        Surface breakdown = room.answerRight(room.ben, today(room.ben, "pmle"));
        Surface second = room.tap(room.ben, breakdown, "Next");
        room.ben.clickStale(breakdown, "Next");
        assertThat(room.inFrontOf(room.ben).text()).isEqualTo(second.text()).contains("2 of 10");
        room.restart();
        assertThat(TestBanks.number(room.tap(room.ben, room.home(room.ben), "Continue today's set")))
                .isEqualTo(TestBanks.number(second));
    }

    @Test
    void aQuestionThatWasEditedMeanwhileIsServedAsItNowIs() {
        room.open(TestBanks.of(1, 1));
        today(room.ben, "pmle");
        room.rekey(room.admin(), 1, "Flawed plan 2");
        Surface again = today(room.ben, "pmle");
        assertThat(room.answer(room.ben, again, TestBanks.letters(again, "Flawed plan 2"))
                        .text())
                .contains("Correct");
        assertThat(today(room.ben, "").text()).contains("1 of 1 right", "no more questions");
    }

    @Test
    void aBacklogTakesAtMostHalfOfEachDay() {
        room.open(TestBanks.of(60, 1));
        finish(room.ben, today(room.ben, "pmle 50"), false);
        room.runTo("2027-01-20T08:00");
        assertThat(room.home(room.ben).text()).contains("spread them out").doesNotContain("25 reviews");
        List<String> lines = finish(room.ben, today(room.ben, "20"), true);
        assertThat(lines.subList(0, 5)).allMatch(line -> line.contains("You missed"));
        assertThat(lines.subList(5, 10)).allMatch(line -> line.contains("New"));
    }

    @Test
    void aPostOfAnotherChannelCanBeAnsweredAndAVoidedOneIsNotMarked() {
        room.openWithPost(TestBanks.of(20, 1));
        Channel other = room.slack.addChannel("random", room.ben);
        room.ben.type(other, "/quiz today 5");
        finish(room.ben, room.inFrontOf(room.ben), true);
        room.sql(handle -> handle.execute("update posts set voided = true"));
        assertThat(today(room.ben, "").text()).contains("1 of 1 right", "Not marked: 1 question");
    }

    @Test
    void theSummaryGivesNoVerdictOnAQuestionThatHasOpened() {
        room.open(TestBanks.of(1, 1));
        finish(room.ben, today(room.ben, "pmle"), false);
        room.say(room.ada, "/quiz setup pmle 09:00 weekdays");
        room.channel.remove(room.ben);
        room.postOf("2027-01-04");
        room.ben.type(room.ben.botChat(), "/quiz today pmle");
        assertThat(room.inFrontOf(room.ben).text()).contains("Not marked").doesNotContain("of 1 right");
    }

    @ParameterizedTest
    @CsvSource({"4, from 5 to 120", "121, from 5 to 120", "3 hours, from 5 to 120", "soon, You can add minutes"})
    void badMinutesChangeNothing(String typed, String reply) {
        room.open(TestBanks.of(20, 1));
        assertThat(today(room.ben, typed).text()).contains(reply);
        assertThat(today(room.ben, "pmle").text()).contains("1 of 10");
    }

    @Test
    void aGoalNeverAsksForMoreThanFitsAndAFinishedSetGetsNoReminder() {
        room.open(TestBanks.of(275, 1));
        assertThat(room.say(room.ben, "/quiz goal pmle tomorrow"))
                .contains("up to 10 new questions a day")
                .doesNotContain("275");
        for (Person person : List.of(room.ben, room.cy)) {
            room.say(person, "/quiz goal pmle 1 Feb");
            room.say(person, "/quiz remind");
        }
        finish(room.ben, today(room.ben, "5"), true);
        room.runTo("2027-01-04T19:00");
        assertThat(room.ben.directMessages()).isEmpty();
        assertThat(room.tap(room.cy, Classroom.last(room.cy.directMessages()), "Start today's set")
                        .text())
                .contains("1 of 10");
    }

    @Test
    void newQuestionsGoWhereTheyGainMost() {
        List<Candidate> bank = Stream.of("1", "2")
                .map(domain -> new Candidate(1, 1, domain, null, null, null, false, null, null, null, 0))
                .toList();
        BiFunction<Integer, Integer, String> domainAt = (heavy, light) -> SetRules.newQuestion(
                        TestBanks.EXAM,
                        new Readiness.Estimate(
                                0,
                                0,
                                0,
                                0,
                                0,
                                List.of(
                                        new Readiness.DomainScore("1", 0, 9, 0, heavy),
                                        new Readiness.DomainScore("2", 0, 9, 0, light))),
                        bank,
                        List.of(),
                        new Random(1))
                .orElseThrow()
                .domain();
        assertThat(domainAt.apply(70, 50)).isEqualTo("1");
        assertThat(domainAt.apply(90, 50)).isEqualTo("2");
    }

    @Test
    void aPostThatAnErasureHasSpentIsLeftOut() {
        room.answerRight(room.ben, room.openWithPost(TestBanks.of(20, 1)));
        Surface confirm = room.form(room.ben, "/quiz forget me");
        room.tap(room.ben, confirm, confirm.buttons().get(0));
        room.answerRight(room.ben, today(room.ben, ""));
        assertThat(today(room.ben, "").text()).contains("2 of 10");
    }

    @Test
    void theChosenExamLastsThroughAPostOfAnother() {
        Bank pmle = TestBanks.of(20, 1).get(0);
        room.openWithPost(List.of(
                pmle, new Bank(TestBanks.EXAM.with("pde", "Another", TestBanks.EXAM.domains()), pmle.questions())));
        Surface breakdown = room.answerRight(room.ben, today(room.ben, "pde"));
        assertThat(room.tap(room.ben, breakdown, "Continue today's set").text()).contains("PDE practice", "2 of 10");
    }
}
