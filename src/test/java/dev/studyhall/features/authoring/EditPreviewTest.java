package dev.studyhall.features.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The edit form's preview says what saving does. */
class EditPreviewTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private final Person admin = room.admin();
    private Message post;

    @BeforeEach
    void open() {
        post = room.openWithPost(TestBanks.of(1, 1));
        room.answerRight(admin, post);
    }

    private Surface form(String button) {
        return room.tap(admin, room.tap(admin, room.ask(admin, room.channel, "/quiz edit q1"), "Open"), button);
    }

    private Surface rekeyPreview() {
        Surface form = form("Change the answer");
        admin.tick(form, TestBanks.letters(form, "Flawed plan 2").get(0) + ". Flawed plan 2");
        return room.submit(admin);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aKeyThatIsTickedBackLeavesTheQuestionAndItsReportAsTheyWere(boolean inTheShortForm) {
        room.ben.tick(room.tap(room.ben, room.answerRight(room.ben, post), "Report"), "The answer is wrong");
        room.submit(room.ben);
        if (!inTheShortForm) {
            admin.tick(form("Edit"), "C");
        }
        Surface preview = inTheShortForm ? rekeyPreview() : room.submit(admin);
        assertThat(preview.text()).doesNotContain("SECRET trap");
        admin.tick(room.tap(admin, preview, "Keep editing"), "A");
        assertThat(room.tap(admin, room.submit(admin), "Save").text()).contains("unchanged");
        room.bot.settle();

        assertThat(room.tap(room.ben, post, "A").text())
                .contains("SECRET reason 0", "SECRET reason 2", "SECRET explanation", "SECRET trap", "Checked");
        assertThat(room.ben.directMessages()).isEmpty();
        assertThat(room.say(admin, "/quiz reports")).contains("1 question to look at");
    }

    @Test
    void aReKeysPreviewKeepsTheLettersOfItsForm() {
        String letter = TestBanks.letters(post, "Flawed plan 2").get(0);
        assertThat(letter).isNotEqualTo("C");
        assertThat(rekeyPreview().text()).contains(letter + " · Right\nFlawed plan 2");
    }

    @Test
    void aPreviewChangesNothingAndASaveThatWouldDoMoreAsksAgain() {
        room.say(room.ada, "/quiz pause");
        room.runTo("2027-01-05T10:00");
        admin.fill(form("Edit"), "Option C", "Flawed plan two");
        Surface preview = room.submit(admin);
        assertThat(preview.text()).contains("Answers to the old wording stand").doesNotContain("Saving voids");

        room.say(room.ada, "/quiz now");
        Message extra = Classroom.last(room.posts());
        assertThat(extra.text()).contains("extra question", "Flawed plan 2");
        room.answerRight(room.ben, extra);
        assertThat(room.tap(admin, preview, "Save").text()).contains("Answer it there first");
        room.answerRight(admin, extra);
        ObjectNode save = (ObjectNode) preview.blocks().findParents("action_id").get(0);
        admin.clickAltered(
                room.ask(admin, room.channel, "/quiz edit q1"),
                "Open",
                payload -> ((ObjectNode) payload.at("/actions/0")).setAll(save));
        Surface again = room.inFrontOf(admin);
        assertThat(again.text()).contains("Nothing is changed yet", "Saving voids 1 post and 2 answers");
        assertThat(room.tap(room.ben, extra, "A").text()).contains("✅ Correct");
        assertThat(room.tap(admin, again, "Save").text()).contains("1 post is void");
    }
}
