package dev.studyhall.features.practice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.question.Question;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PracticeTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    @Test
    void aRenamedProductIsNamedOnceBelowEachQuestion() {
        Question plain = TestBanks.question(1, 2, 5);
        Question question = TestBanks.with(
                plain, "Stem number 1: Agent Platform Pipelines or Agent Platform Workbench?", plain.options(), "Idea");
        Message post = room.openWithPost(TestBanks.of(question));
        Surface pad = room.tap(room.ben, post, "A");
        room.submit(room.ben, pad, TestBanks.right(post));
        assertThat(List.of(post, pad, room.ask(room.ben, room.channel, "/quiz pmle")))
                .allSatisfy(shown -> assertThat(shown.text()).containsOnlyOnce("Agent Platform was called Vertex AI."));
    }

    private List<Integer> practise(String command, int count) {
        List<Integer> asked = new ArrayList<>();
        Surface question = room.ask(room.ben, room.channel, command);
        for (int i = 0; i < count; i++) {
            asked.add(TestBanks.number(question));
            room.clock.jumpTo(room.clock.instant().plusSeconds(1));
            question = room.tap(room.ben, room.answerRight(room.ben, question), "Next");
        }
        return asked;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aQuestionTurnsIntoItsBreakdownInPlaceWhereTheBotIsNoMember(int right) {
        room.open(TestBanks.of(5, right));
        Channel chat = room.slack.addDirectChat(room.ada, room.ben);

        Surface breakdown = room.answerRight(room.ben, room.ask(room.ben, chat, "/quiz PMLE"));

        assertThat(breakdown.text()).contains("✅ Correct", "Practice, not ranked");
        assertThat(room.tap(room.ben, breakdown, "Next").text())
                .contains("PMLE practice")
                .doesNotContain("SECRET");
        assertThat(room.ben.sees(chat)).hasSize(1);
        assertThat(room.ada.sees(chat)).isEmpty();
    }

    @Test
    void unseenQuestionsComeFirstSpreadByDomainWeight() {
        room.open(TestBanks.of(12, 1));

        List<Integer> asked = practise("/quiz pmle", 14);

        assertThat(asked.subList(0, 12)).doesNotHaveDuplicates();
        assertThat(asked.subList(0, 8)).filteredOn(number -> number % 2 == 1).hasSize(6);
        assertThat(asked.subList(12, 14)).isEqualTo(asked.subList(0, 2));
    }

    @Test
    void nextKeepsTheTopicAndTheDifficulty() {
        room.open(TestBanks.of(12, 1));

        assertThat(practise("/quiz hard  Serving pmle", 4)).containsOnly(6, 12);
        assertThat(room.say(room.ben, "/quiz pmle medium")).contains("no such question yet");
    }

    @Test
    void aBareCommandOffersAChoiceUntilTheChannelHasAnExam() {
        room.open(TestBanks.builtIn());

        Message choice = room.ask(room.ben, room.channel, "/quiz");
        assertThat(choice.buttons()).containsExactlyInAnyOrder("PMLE", "SAA-C03", "MLS-C01", "MLA-C02");
        assertThat(room.tap(room.ben, choice, "MLA-C02").text()).contains("MLA-C02 practice");

        room.say(room.ada, "/quiz setup pmle");
        assertThat(room.say(room.ben, "/quiz")).contains("PMLE practice");
        assertThat(room.say(room.ben, "/quiz big query")).contains("Architecting low-code AI solutions");
    }

    @Test
    void aRetiredExamSaysSoAndNamesItsSuccessor() {
        room.open(TestBanks.builtIn());

        for (String typed : List.of("mls", "mlsc01", "MLS C01", "exams", "exams mls", "setup mls-c01")) {
            assertThat(room.say(room.ben, "/quiz " + typed))
                    .as(typed)
                    .contains("MLS-C01 was retired on Tue 31 Mar 2026", "/quiz mla-c02");
        }
        assertThat(room.tap(room.ben, room.ask(room.ben, room.channel, "/quiz exams"), "PMLE topics")
                        .text())
                .contains("3.2 Training and tuning")
                .doesNotContain("retired");
    }

    @Test
    void nextSaysWhenTheSelectionIsDone() {
        room.open(TestBanks.of(3, 1));
        Surface only = room.answerRight(room.ben, room.ask(room.ben, room.channel, "/quiz pmle hard"));
        assertThat(room.tap(room.ben, only, "Next").text())
                .contains("You have done all of these")
                .doesNotContain("Stem");

        Surface first = room.ask(room.ben, room.channel, "/quiz pmle easy");
        Surface second = room.tap(room.ben, room.answerRight(room.ben, first), "Next");
        assertThat(second.text()).doesNotContain("done all");
        assertThat(room.tap(room.ben, room.answerRight(room.ben, second), "Next")
                        .text())
                .contains("You have done all of these", "Stem number " + TestBanks.number(first));
    }
}
