package dev.studyhall.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Surface;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** One member's way from a first miss to the exam. */
class EightWeeksTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private String boards() {
        return room.say(room.cy, "/quiz leaderboard all") + room.say(room.ben, "/quiz leaderboard all workspace");
    }

    private void practise(String topic, int count, boolean right) {
        Surface question = room.ask(room.ben, room.channel, "/quiz pmle " + topic);
        for (int done = 0; done < count; done++) {
            question = room.tap(
                    room.ben,
                    right ? room.answerRight(room.ben, question) : room.answerWrong(room.ben, question),
                    "Next");
        }
    }

    private void reviewEverything() {
        Surface screen = room.ask(room.ben, room.channel, "/quiz review");
        while (screen.buttons().contains("A")) {
            screen = room.tap(room.ben, room.answerRight(room.ben, screen), "Next");
        }
    }

    @Test
    void coachingFollowsTheChannelAndNeverChangesARank() {
        Message monday = room.openWithPost(TestBanks.of(160, 1));
        room.answerWrong(room.ben, monday);
        room.answerRight(room.cy, monday);
        room.say(room.ben, "/quiz goal pmle 2027-03-01");
        room.postOf("2027-01-05");
        String boards = boards();

        Surface again = room.ask(room.ben, room.channel, "/quiz review");
        assertThat(TestBanks.number(again)).isEqualTo(TestBanks.number(monday));
        room.answerRight(room.ben, again);
        practise("1", 20, true);
        assertThat(room.say(room.ben, "/quiz stats"))
                .contains("No estimate yet", "Serving models: needs")
                .doesNotContain("Expected score");
        practise("2", 6, false);
        Surface stats = room.ask(room.ben, room.channel, "/quiz stats");
        assertThat(stats.text())
                .containsPattern("Expected score on this bank: [67]\\d%, likely between")
                .doesNotContain("pass");
        assertThat(TestBanks.number(room.tap(room.ben, stats, "Practise my weakest domain")))
                .isEven();
        assertThat(boards()).isEqualTo(boards);

        for (LocalDate day = LocalDate.of(2027, 1, 11); day.getMonthValue() < 3; day = day.plusWeeks(1)) {
            Message post = room.postOf(day.toString());
            room.answerRight(room.ben, post);
            room.answerRight(room.cy, post);
            boards = boards();
            reviewEverything();
            assertThat(boards()).isEqualTo(boards);
        }

        for (Surface step = room.form(room.ben, "/quiz today 5"); step.buttons().contains("A"); ) {
            step = room.tap(room.ben, room.answerRight(room.ben, step), "Next");
        }
        Surface home = room.home(room.ben);
        assertThat(home.text()).contains("in 7 days", "time for a mock");
        Surface page = room.tap(room.ben, room.tap(room.ben, home, "Take a mock exam"), "Start 10");
        for (int place = 1; place <= 10; place++) {
            if (place == 6) {
                room.ben.reload();
                room.restart();
                page = room.tap(room.ben, room.home(room.ben), "Resume");
                assertThat(page.text()).contains("Question 6 of 10", "5 answered");
            }
            page = room.tap(
                    room.ben, room.tap(room.ben, page, TestBanks.right(page).get(0)), place < 10 ? "Next" : "Finish");
        }
        assertThat(room.tap(room.ben, page, "Submit exam").text()).contains("10 of 10");
        assertThat(boards()).isEqualTo(boards);

        room.runTo("2027-03-01T08:00");
        assertThat(room.home(room.ben).text()).contains("today. Good luck!");
    }
}
