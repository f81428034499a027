package dev.studyhall.features.guide;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.app.FeatureListTest;
import dev.studyhall.core.Help;
import dev.studyhall.core.question.Bank;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class HelpTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    @Test
    void helpOpensWithThreeStepsAndExplainsOneTopic() {
        room.openWithPost(TestBanks.of(20, 1));
        assertThat(room.form(room.ben, "/quiz help").buttons())
                .startsWith("Start today's set", "Answer it", "Set my exam date", "Study");
        assertThat(room.say(room.ben, "/quiz help mocks"))
                .contains("timed exam", "/quiz mock pmle 10")
                .doesNotContain("leaderboard");
        assertThat(room.say(room.ben, "/quiz help cheat sheet")).contains("/quiz cheatsheet");
        assertThat(room.say(room.ben, "/quiz help zebra")).contains("no help on", "Start today's set");
    }

    @Test
    void everyFeatureOpensFromHomeAndOpeningChangesNothing() {
        room.openWithPost(TestBanks.of(20, 1));
        room.answerWrong(room.ada, room.form(room.ada, "/quiz pmle"));
        for (Help help : FeatureListTest.declared().all(Help.class)) {
            Surface section =
                    room.tap(room.ada, room.home(room.ada), help.section().title());
            assertThat(section.text()).contains(help.title());
            if (help.command() != null) {
                JsonNode block = section.blocks()
                        .valueStream()
                        .filter(it -> it.at("/accessory/value").asText().equals(help.command()))
                        .findFirst()
                        .orElseThrow();
                room.ada.press(
                        section,
                        block.path("block_id").asText(),
                        block.at("/accessory/action_id").asText());
                Surface opened = room.inFrontOf(room.ada);
                opened = opened.buttons().contains("This one") ? room.tap(room.ada, opened, "This one") : opened;
                assertThat(opened.text())
                        .as(help.title())
                        .isNotEqualTo(section.text())
                        .doesNotContain("went wrong", "no longer works", "I don't know");
            }
        }
        assertThat(List.of(room.count("mocks"), room.count("live_rounds"), room.storedAnswers()))
                .containsExactly(0, 0, 1);
    }

    @Test
    void anUnknownExamOffersImport() {
        room.open(TestBanks.of(5, 1));
        for (String command : List.of("az-104", "mock az-104", "stats az-104")) {
            assertThat(room.tap(room.ben, room.form(room.ben, "/quiz " + command), "Import")
                            .blocks()
                            .toString())
                    .contains("az-104");
        }
    }

    @Test
    void aBankThatIsCalledTodayKeepsItsWordAndTheButtonsStillWork() {
        room.open(List.of(new Bank(
                TestBanks.EXAM.with("today", "Today", TestBanks.EXAM.domains()),
                TestBanks.of(20, 1).get(0).questions())));
        Surface practice = room.form(room.ben, "/quiz today");
        assertThat(practice.text()).contains("Stem number").doesNotContain("1 of 10");
        room.answerRight(room.ben, practice);
        assertThat(room.tap(room.ben, room.form(room.ben, "/quiz help"), "Start today's set")
                        .text())
                .contains("1 of 10");
    }
}
