package dev.studyhall.features.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.events.Ack;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class NotebookTest {
    private static final String NOTE = "<!channel> *so* <script>x</script> & the key is Sound";

    @RegisterExtension
    final Classroom room = new Classroom();

    private Surface missed() {
        return room.answerWrong(room.ben, room.form(room.ben, "/quiz pmle"));
    }

    private Surface note(Surface breakdown, String text) {
        room.ben.fill(room.tap(room.ben, breakdown, "Note"), "Your note", text);
        return room.submit(room.ben);
    }

    private String file() {
        room.tap(room.ben, room.form(room.ben, "/quiz cheatsheet"), "Get it as a file");
        room.bot.awaitReplies();
        return new String(
                Classroom.last(room.ben.directMessages()).files().get(0).bytes(), StandardCharsets.UTF_8);
    }

    @Test
    void aSavedQuestionIsListedDrilledAndRemoved() {
        room.open(TestBanks.of(5, 1));
        assertThat(room.say(room.ben, "/quiz saved")).contains("no saved questions", "Save");
        Surface breakdown = missed();
        Surface saved = room.tap(room.ben, breakdown, "Save");
        room.ben.clickStale(breakdown, "Save");
        assertThat(saved.text()).contains("🔖 Saved").doesNotContain("earlier");
        room.restart();
        assertThat(room.say(room.cy, "/quiz saved")).contains("no saved questions");

        Surface question = room.tap(room.ben, room.form(room.ben, "/quiz saved"), "Practise them");
        assertThat(TestBanks.number(question)).isEqualTo(TestBanks.number(breakdown));
        assertThat(room.tap(room.ben, room.answerRight(room.ben, question), "Unsave")
                        .buttons())
                .contains("Save");
        assertThat(room.count("saved_questions")).isZero();
    }

    @Test
    void aNoteStaysTextAndPrivateAndIsErased() {
        Message post = room.openWithPost(TestBanks.of(5, 1));
        assertThat(note(room.answerWrong(room.ben, post), NOTE).text()).contains(NOTE);
        assertThat(room.answerWrong(room.cy, post).text()).doesNotContain("Your note", "Saved");
        assertThat(room.say(room.ben, "/quiz saved")).contains(NOTE);
        assertThat(room.say(room.ben, "/quiz cheatsheet"))
                .contains(NOTE, "SECRET explanation", "SECRET trap", "models");
        assertThat(file()).contains("&lt;script&gt;x", "SECRET trap").doesNotContain("<script>");

        Surface confirm = room.form(room.ben, "/quiz forget me");
        room.tap(room.ben, confirm, confirm.buttons().get(0));
        assertThat(room.count("saved_questions")).isZero();
    }

    @Test
    void anOldUnsaveButtonDeletesNoNoteUnasked() {
        room.open(TestBanks.of(5, 1));
        Surface saved = room.tap(room.ben, missed(), "Save");
        note(saved, NOTE);
        room.ben.clickStale(saved, "Unsave");
        assertThat(room.inFrontOf(room.ben).text()).contains("so I kept it");
        assertThat(room.tap(room.ben, room.form(room.ben, "/quiz saved"), "Remove")
                        .text())
                .contains("no saved questions");
    }

    @Test
    void nothingShowsTheKeyOfAQuestionThatIsOpenAgain() {
        room.open(TestBanks.of(TestBanks.question(1, 1, 4).labelled("SECRET concept", null)));
        room.ben.fill(room.tap(room.ben, missed(), "Note"), "Your note", "SECRET note");
        room.say(room.ada, "/quiz setup pmle 09:00 weekdays");
        Message post = room.postOf("2027-01-04");
        assertThat(room.submit(room.ben).text()).contains("note is saved").doesNotContain("SECRET");
        for (String command : List.of("saved", "cheatsheet", "history misses")) {
            assertThat(room.say(room.ben, "/quiz " + command)).doesNotContain("SECRET", "Not this time");
        }
        assertThat(room.tap(room.ben, room.form(room.ben, "/quiz saved"), "Practise them")
                        .text())
                .contains("None of your saved");
        assertThat(room.answerRight(room.ben, post).text()).contains("SECRET note");
    }

    @Test
    void missesFollowACorrectedKey() {
        room.open(TestBanks.of(1, 1));
        room.answerRight(room.ben, room.form(room.ben, "/quiz pmle"));
        assertThat(room.say(room.ben, "/quiz cheatsheet")).contains("is empty");
        assertThat(room.tap(room.ben, room.form(room.ben, "/quiz history"), "Misses only")
                        .text())
                .contains("no misses");
        room.rekey(room.admin(), 1, "Flawed plan 2");
        assertThat(room.say(room.ben, "/quiz cheatsheet pmle"))
                .contains("Answer: Flawed plan 2")
                .doesNotContain("Sound", "SECRET explanation");
        assertThat(room.say(room.ben, "/quiz history misses")).contains("Not this time");
    }

    @Test
    void theLimitsKeepWhatWasTyped() {
        room.open(TestBanks.of(Notebook.MAX_SAVED + 1, 1));
        Surface form = room.tap(room.ben, missed(), "Note");
        Ack tooLong = room.ben.submitAltered(
                payload -> payload.withObject("/view/state/values/note/value").put("value", "x".repeat(1_001)));
        assertThat(tooLong.body().toString()).contains("at most 1,000 characters");

        room.sql(handle -> handle.execute("""
            insert into saved_questions (workspace_id, user_id, question_id, showing_id, saved_at)
            select a.workspace_id, a.user_id, q.id, a.practice_id, now() from answers a join questions q on q.id <> a.question_id"""));
        room.ben.fill(form, "Your note", "One too many");
        assertThat(room.ben.submit().body().toString()).contains("notebook is full");
        assertThat(room.tap(room.ben, room.form(room.ben, "/quiz saved"), "Older")
                        .text())
                .contains("2,000 saved", "Page 2 of 400");
        assertThat(room.tap(room.ben, room.form(room.ben, "/quiz cheatsheet"), "Read on")
                        .text())
                .contains("2,001 questions", "Page 2 of");
    }
}
