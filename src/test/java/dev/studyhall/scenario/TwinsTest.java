package dev.studyhall.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Questions with the same options and different keys. */
class TwinsTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private Surface answer(Person person, Surface question, boolean right) {
        return room.answer(
                person, question, TestBanks.letters(question, "Plan " + (right ? TestBanks.number(question) % 2 : 3)));
    }

    private Surface type(String line) {
        return room.ask(room.ben, room.channel, line);
    }

    private static int set(int number) {
        return (number + 1) / 2;
    }

    @Test
    void aChannelGetsTheWholeBankWithTwinsOverThirtyDaysApart() {
        room.open(TestBanks.twins(70));
        room.say(room.ada, "/quiz setup pmle 09:00 everyday 2/day");
        room.runTo("2027-02-25T12:00");
        Map<Integer, Message> lastOfSet = new HashMap<>();
        for (Message post : room.posts()) {
            int number = TestBanks.number(post);
            Message last = lastOfSet.put(set(number), post);
            if (last != null && TestBanks.number(last) != number) {
                assertThat(Duration.between(last.postedAt(), post.postedAt()))
                        .isGreaterThan(Duration.ofDays(30).minusMinutes(1));
            }
        }
        assertThat(room.posts()).hasSize(106);
        assertThat(room.posts().subList(0, 35))
                .extracting(post -> set(TestBanks.number(post)))
                .doesNotHaveDuplicates();
        assertThat(room.posts().stream().map(TestBanks::number).distinct().count())
                .isGreaterThan(35);
    }

    @Test
    void anExtraQuestionIsNeverTheOpenOnesTwin() {
        room.openWithPost(TestBanks.twins(2));
        room.say(room.ada, "/quiz now");
        room.runTo("2027-01-04T10:00");
        assertThat(room.posts()).hasSize(1);
    }

    @Test
    void whileOneIsOpenTheOthersKeyAndConceptAreHeldBack() {
        room.open(TestBanks.twins(2));
        Surface first = type("/quiz pmle");
        answer(room.ben, first, true);
        Surface second = type("/quiz pmle");
        answer(room.ben, second, false);
        assertThat(type("/quiz history").text())
                .contains("SECRET concept 1", "SECRET concept 2")
                .doesNotContain("Stem");
        assertThat(room.home(room.ben).text()).contains("SECRET concept 1");

        room.say(room.ada, "/quiz setup pmle 09:00");
        Message post = room.postOf("2027-01-04");
        assertThat(post.json().toString()).doesNotContain("SECRET", "set1");
        assertThat(type("/quiz history").text()).doesNotContain("SECRET", "Correct", "Not this time");
        assertThat(room.home(room.ben).text()).doesNotContain("SECRET");
        assertThat(type("/quiz pmle").text()).contains("open in a channel");
        assertThat(room.say(room.ben, "/quiz mock pmle 5")).contains("only 0 questions");
        for (int line = 0; line < 2; line++) {
            Surface history = type("/quiz history");
            String id = history.blocks().findValuesAsText("value").get(line);
            room.ben.clickAltered(history, "Open", payload -> ((ObjectNode) payload.at("/actions/0")).put("value", id));
            assertThat(room.inFrontOf(room.ben).text())
                    .contains("one with the same options")
                    .doesNotContain("SECRET");
        }

        assertThat(answer(room.ben, post, true).text()).contains("The idea: SECRET concept");
        assertThat(type("/quiz history").text()).contains("SECRET concept 1", "SECRET concept 2");
        assertThat(room.say(room.cy, "/quiz pmle")).contains("open in a channel");
    }

    @Test
    void aClosingReplyWaitsForAnotherChannelThatHasTheTwinOpen() {
        Message first = room.openWithPost(TestBanks.of(TestBanks.twin(1)));
        room.say(room.ada, "/quiz stop");
        room.stop();
        room.start(TestBanks.twins(2));
        Channel other = room.slack.addChannel("other", room.ada);
        room.ask(room.ada, other, "/quiz setup pmle 15:00");
        room.runTo("2027-01-05T14:59");
        assertThat(room.posts(other)).extracting(TestBanks::number).containsExactly(2);
        assertThat(room.channel.thread(first)).isEmpty();
        room.runTo("2027-01-05T15:00");
        assertThat(room.channel.thread(first)).hasSize(1);
    }

    @Test
    void aMockHasOneOfEachSetAndKeepsTheOthersOutOfPractice() {
        room.open(TestBanks.twins(12));
        assertThat(room.say(room.ben, "/quiz mock pmle 7")).contains("only 6 questions");
        Surface page = room.form(room.ben, "/quiz mock pmle 5");
        Set<Integer> sets = new HashSet<>(Set.of(set(TestBanks.number(page))));
        while (page.buttons().contains("Next")) {
            page = room.tap(room.ben, page, "Next");
            sets.add(set(TestBanks.number(page)));
        }
        assertThat(sets).hasSize(5);
        for (int tries = 0; tries < 5; tries++) {
            assertThat(set(TestBanks.number(type("/quiz pmle")))).isNotIn(sets);
        }
    }

    @Test
    void practiceTakesNewSetsFirstAndReadinessCountsEachOnce() {
        room.open(TestBanks.twins(12));
        List<Integer> sets = new ArrayList<>();
        for (int done = 0; done < 12; done++) {
            Surface question = type("/quiz pmle");
            sets.add(set(TestBanks.number(question)));
            answer(room.ben, question, done >= 6);
        }
        assertThat(sets.subList(0, 6)).doesNotHaveDuplicates();
        assertThat(type("/quiz stats").text()).contains("12 of 12 questions", "6 recent first attempts");
    }

    @Test
    void theTwinComesOnceAMissIsPutRightAndSurvivesARestart() {
        room.open(TestBanks.twins(2));
        Surface missed = type("/quiz pmle");
        answer(room.ben, missed, false);
        room.runTo("2027-01-05T08:00");
        assertThat(room.tap(room.ben, answer(room.ben, type("/quiz review"), false), "Next")
                        .text())
                .contains("Nothing more is due");

        room.runTo("2027-01-06T08:00");
        Surface twin = room.tap(room.ben, answer(room.ben, type("/quiz review"), true), "Next");
        assertThat(TestBanks.number(twin)).isEqualTo(3 - TestBanks.number(missed));
        assertThat(twin.text())
                .contains("Similar to a question that you missed")
                .doesNotContain("SECRET");
        room.restart();
        assertThat(room.home(room.ben).text()).contains("1 review is due");
        assertThat(room.say(room.cy, "/quiz review")).contains("nothing to review");
        assertThat(room.tap(room.ben, answer(room.ben, type("/quiz review"), true), "Next")
                        .text())
                .contains("Nothing more is due");
    }

    @Test
    void aWithdrawnTwinDoesNotCome() {
        room.open(TestBanks.twins(2));
        Surface missed = type("/quiz pmle");
        answer(room.ben, missed, false);
        room.runTo("2027-01-05T08:00");
        answer(room.ben, type("/quiz review"), true);
        room.stop();
        room.start(TestBanks.of(TestBanks.twin(TestBanks.number(missed))));
        assertThat(type("/quiz review").text()).contains("Nothing more is due");
    }

    @Test
    void aSearchNamesOnlyAnsweredQuestionsByConceptAndAnEditKeepsTheSet() {
        room.open(TestBanks.twins(2));
        Person admin = room.admin();
        assertThat(room.say(admin, "/quiz edit stem number")).doesNotContain("SECRET");
        Surface asked = room.ask(admin, room.channel, "/quiz pmle");
        int number = TestBanks.number(asked);
        answer(admin, asked, true);
        assertThat(room.say(admin, "/quiz edit stem number"))
                .contains("SECRET concept " + number, "Stem number " + (3 - number));

        Surface found = room.tap(admin, room.ask(admin, room.channel, "/quiz edit q" + number), "Open");
        room.tap(admin, found, "Edit");
        admin.fill(admin.modal().orElseThrow(), "What it tests", "A better name");
        room.tap(admin, room.submit(admin), "Save");
        room.bot.settle();
        assertThat(room.say(admin, "/quiz history")).contains("A better name");
        assertThat(room.say(room.ben, "/quiz mock pmle 5")).contains("only 1 question");
    }
}
