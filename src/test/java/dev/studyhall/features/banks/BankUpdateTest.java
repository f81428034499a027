package dev.studyhall.features.banks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.Settings;
import dev.studyhall.app.Studyhall;
import dev.studyhall.core.question.BankSource;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.formats.BuiltInBanks;
import dev.studyhall.sandbox.Message;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A new release brings changed banks. */
class BankUpdateTest {
    private static final Question FIRST = TestBanks.question(1, 1, 4);

    @RegisterExtension
    final Classroom room = new Classroom();

    private void upgradeTo(Question... questions) {
        room.stop();
        room.start(TestBanks.of(questions));
    }

    private static List<Option> keyedTo(String optionId) {
        return FIRST.options().stream()
                .map(it -> new Option(it.id(), it.text(), it.id().equals(optionId), "New reason"))
                .toList();
    }

    @Test
    void aCorrectedKeyRegradesBoardsAndBreakdowns() {
        Message post = room.openWithPost(TestBanks.of(FIRST));
        room.answerRight(room.ben, post);
        room.answer(room.cy, post, TestBanks.letters(post, "Flawed plan 2"));

        upgradeTo(TestBanks.with(FIRST, FIRST.stem(), keyedTo("opt2"), "New explanation"));

        assertThat(room.tap(room.cy, post, "A").text())
                .contains("✅ Correct", "New reason", "New explanation")
                .doesNotContain("rewritten");
        assertThat(room.say(room.ben, "/quiz leaderboard")).contains("You: rank 2 of 2 · 0 right of 1");
        assertThat(room.ben.directMessages()).singleElement().asString().contains("The point is taken back");
    }

    @Test
    void aQuestionRewrittenWithAnotherKeyKeepsItsIdAndVoidsItsPost() {
        Message post = room.openWithPost(TestBanks.of(FIRST));
        room.answerRight(room.ben, post);

        upgradeTo(
                TestBanks.with(FIRST, "Stem number 1, turned around?", keyedTo("opt2"), "New explanation"),
                TestBanks.question(2, 1, 4));

        assertThat(room.tap(room.ben, post, "A").text()).contains("voided", "Stem number 1?");
        assertThat(room.say(room.ben, "/quiz leaderboard")).doesNotContain("1 right of 1");
        assertThat(room.say(room.ben, "/quiz status")).contains("1 of 2 questions");
        assertThat(room.say(room.ben, "/quiz pmle 1")).contains("turned around");
    }

    @Test
    void aRewordingThatKeepsTheKeyOnlySaysSo() {
        Message post = room.openWithPost(TestBanks.of(FIRST));

        upgradeTo(TestBanks.with(FIRST, "Stem number 1, tidied?", FIRST.options(), "New explanation"));

        assertThat(room.answerRight(room.ben, post).text())
                .contains("✅ Correct", "since been reworded")
                .doesNotContain("Do not rely");
    }

    @ParameterizedTest(name = "under the id {0}")
    @CsvSource({"opt3, ✅ Correct", "another, voided"})
    void newWordsForAnOptionVoidAnOpenPostOnlyUnderANewId(String id, String outcome) {
        Message post = room.openWithPost(TestBanks.of(FIRST));
        room.answerRight(room.ben, post);
        List<Option> options = new ArrayList<>(FIRST.options());
        options.set(3, new Option(id, "Flawed plan, in other words", false, "SECRET reason"));
        upgradeTo(TestBanks.with(FIRST, FIRST.stem(), options, "New explanation"));
        assertThat(room.answerRight(room.cy, post).text()).contains(outcome);
        assertThat(room.tap(room.ben, post, "A").text()).contains(outcome);
    }

    @Test
    void anAnswerFromBeforeARewordingGoesByTheNewConcept() {
        room.answerRight(room.ben, room.openWithPost(TestBanks.of(FIRST)));
        upgradeTo(TestBanks.with(FIRST, "Stem number 1, tidied?", FIRST.options(), "Idea")
                .labelled("Sound plans", null));
        assertThat(room.say(room.ben, "/quiz history")).contains("✅ Correct", "Sound plans");
        assertThat(room.ben.directMessages()).isEmpty();
    }

    @Test
    void aWithdrawnQuestionIsNoLongerServedButItsBreakdownsOpen() {
        Message post = room.openWithPost(TestBanks.of(FIRST));
        room.answerRight(room.ben, post);
        room.say(room.ada, "/quiz pause");
        room.runTo("2027-01-05T10:00");

        upgradeTo(TestBanks.question(2, 1, 4));
        room.say(room.ada, "/quiz resume");

        assertThat(room.tap(room.ben, post, "A").text()).contains("✅ Correct", "withdrawn");
        assertThat(room.say(room.ben, "/quiz pmle 1")).contains("no such question");
        room.runTo("2027-01-07T12:00");
        assertThat(room.posts()).extracting(TestBanks::number).containsExactly(1, 2, 2);
    }

    @Test
    void filesAreReadAgainOnlyWhenTheirFingerprintChanges() {
        room.open(TestBanks.of(FIRST));
        List<String> read = new ArrayList<>();
        for (String fingerprint : List.of("one", "one", "two", "one")) {
            BankSource edition = new BankSource(fingerprint, () -> {
                read.add(fingerprint);
                return TestBanks.of(FIRST).get(0);
            });
            new Studyhall(new Settings(room.environment), List.of(edition), room.clock, new Random(1)).close();
        }

        assertThat(read).containsExactly("one", "two", "one");
        assertThat(BuiltInBanks.sources())
                .hasSize(4)
                .extracting(BankSource::fingerprint)
                .doesNotHaveDuplicates();
    }

    @Test
    void anUnchangedBankMakesNoNewRevisions() {
        room.open(TestBanks.builtIn());
        room.restart();

        int revisions = room.sql(handle -> handle.select("select count(*) from revisions")
                .mapTo(Integer.class)
                .one());
        assertThat(revisions)
                .isEqualTo(TestBanks.builtIn().stream()
                        .mapToInt(bank -> bank.questions().size())
                        .sum());
    }
}
