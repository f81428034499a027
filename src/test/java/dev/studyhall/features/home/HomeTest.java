package dev.studyhall.features.home;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Bank;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class HomeTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private static List<String> green(Surface surface) {
        return surface.blocks().findParents("style").stream()
                .filter(node -> node.path("style").asText().equals("primary"))
                .map(button -> button.at("/text/text").asText())
                .toList();
    }

    @Test
    void aNewcomerSeesHowToStartAndHomeFollowsWhatTheyDo() {
        room.openWithPost(TestBanks.of(9, 1));
        Surface home = room.home(room.ben);
        assertThat(home.text())
                .contains("Try one question", room.channel.id())
                .doesNotContain("readiness", "Your channels");

        room.answerWrong(room.ben, room.tap(room.ben, home, "Practise PMLE"));
        room.ben.closeModal();
        room.bot.awaitReplies();

        Surface after = room.ben.home().orElseThrow();
        assertThat(after.text()).contains("PMLE readiness", "No estimate yet", "Not this time");
        assertThat(room.tap(room.ben, after, "Open").text()).contains("SECRET explanation");
    }

    @Test
    void theOneGreenButtonIsTheMostUsefulNextStep() {
        room.answerWrong(room.ben, room.openWithPost(TestBanks.of(30, 1)));
        Message tuesday = room.postOf("2027-01-05");
        room.form(room.ben, "/quiz mock pmle 5");
        Surface home = room.home(room.ben);
        assertThat(green(home)).containsExactly("Resume");
        room.tap(room.ben, room.tap(room.ben, room.tap(room.ben, home, "Resume"), "Finish"), "Submit exam");

        home = room.home(room.ben);
        assertThat(green(home)).containsExactly("Start today's set");
        assertThat(home.text()).contains("1 review is due", "Rank 1 of 1", "1-day streak", "Your last mock: 0 of 5");
        Surface question = room.tap(room.ben, home, "Answer it");
        assertThat(TestBanks.right(question)).isEqualTo(TestBanks.right(tuesday));
        assertThat(room.answerRight(room.ben, question).text()).contains("1 point", "2-day streak");

        home = room.home(room.ben);
        assertThat(green(home)).containsExactly("Continue today's set");
        assertThat(room.answerRight(room.ben, room.form(room.ben, "/quiz today 5"))
                        .buttons())
                .contains("Next");

        assertThat(green(room.home(room.ben)))
                .singleElement()
                .asString()
                .matches("Practise \\d+ more in Training models");
    }

    @Test
    void aPrivateChannelsQuestionIsOfferedOnlyToThoseWhoStudyThere() {
        room.open(TestBanks.of(9, 1));
        Channel secret = room.slack.addPrivateChannel("secret", room.ada);
        secret.inviteBot();
        room.ask(room.ada, secret, "/quiz setup pmle 09:00 weekdays");
        room.answerRight(room.ben, room.ask(room.ben, room.channel, "/quiz pmle"));
        room.runTo("2027-01-04T10:00");
        String post =
                room.posts(secret).get(0).blocks().findValuesAsText("value").get(0);

        assertThat(room.home(room.ada).buttons()).contains("Answer it");
        Surface home = room.home(room.ben);
        assertThat(home.text()).doesNotContain(secret.id());
        room.ben.clickAltered(
                home,
                "Open",
                payload -> ((ObjectNode) payload.at("/actions/0"))
                        .put("action_id", "open_post")
                        .put("value", post));
        assertThat(room.inFrontOf(room.ben).text()).contains("no longer works");
    }

    @Test
    void anOrganiserSeesTheNextPostAndTheLastFailure() {
        room.openWithPost(TestBanks.of(30, 1));
        room.channel.removeBot();
        room.runTo("2027-01-05T10:00");
        assertThat(room.home(room.ada).text()).contains("next post Wed 6 Jan, 09:00", "could not be posted", "/invite");

        room.channel.inviteBot();
        room.runTo("2027-01-06T10:00");
        assertThat(room.home(room.ada).text())
                .contains("Last failure: not_in_channel, Tue 5 Jan")
                .doesNotContain("could not be posted");
    }

    @Test
    void theHistoryIsPaged() {
        room.open(TestBanks.of(12, 1));
        Surface first = room.ask(room.ben, room.channel, "/quiz pmle");
        Surface question = first;
        for (int count = 0; count < 11; count++) {
            question = room.tap(room.ben, room.answerRight(room.ben, question), "Next");
        }

        Surface older = room.tap(room.ben, room.tap(room.ben, room.home(room.ben), "All my answers"), "Older");
        assertThat(TestBanks.number(room.tap(room.ben, older, "Open"))).isEqualTo(TestBanks.number(first));

        Surface newest = room.ask(room.ben, room.channel, "/quiz history");
        assertThat(newest.buttons()).doesNotContain("Newer");
        assertThat(room.tap(room.ben, room.tap(room.ben, newest, "Older"), "Newer")
                        .text())
                .isEqualTo(newest.text());
    }

    @Test
    void whoeverLeavesAPrivateChannelIsServedItsPostsNoMore() {
        room.open(TestBanks.of(9, 1));
        for (int filler = 0; filler < 30; filler++) {
            room.slack.addChannel("filler" + filler, room.ben);
        }
        Channel secret = room.slack.addPrivateChannel("secret", room.ada, room.ben);
        secret.inviteBot();
        room.ask(room.ada, secret, "/quiz setup pmle 09:00 weekdays");
        room.runTo("2027-01-04T10:00");
        room.answerRight(room.ben, room.posts(secret).get(0));
        room.runTo("2027-01-05T10:00");
        Surface home = room.home(room.ben);
        assertThat(home.buttons()).contains("Answer it");

        secret.remove(room.ben);
        room.runTo("2027-01-05T10:02");
        assertThat(room.tap(room.ben, home, "Answer it").text()).contains("no longer works");
        assertThat(room.home(room.ben).buttons()).doesNotContain("Answer it");
    }

    @Test
    void homeOpensWithoutItsPostsWhenSlackDoesNotListTheChannels() {
        room.openWithPost(TestBanks.of(9, 1));
        room.slack.faults().fail("users.conversations", 1, "internal_error");

        assertThat(room.home(room.ada).buttons()).contains("Practise PMLE").doesNotContain("Answer it");
        assertThat(room.home(room.ada).buttons()).contains("Answer it");
    }

    @Test
    void theOpenPostStaysOnHomeAfterAFirstPractice() {
        Message post = room.openWithPost(TestBanks.of(9, 1));
        room.answerRight(room.ben, room.ask(room.ben, room.channel, "/quiz pmle"));

        assertThat(TestBanks.number(room.tap(room.ben, room.home(room.ben), "Answer it")))
                .isEqualTo(TestBanks.number(post));
    }

    @Test
    void practiceForAnEstimateMovesThroughTheDomainsAndEndsWithIt() {
        room.open(TestBanks.of(60, 1));
        room.answerRight(room.ben, room.ask(room.ben, room.channel, "/quiz pmle 1"));
        Surface home = room.home(room.ben);
        List<Integer> parities = new ArrayList<>();

        Surface screen = room.tap(room.ben, home, "Practise 11 more in Training models");
        while (screen.buttons().contains("A") && parities.size() < 20) {
            parities.add(TestBanks.number(screen) % 2);
            screen = room.tap(room.ben, room.answerRight(room.ben, screen), "Next");
        }
        assertThat(parities).containsExactly(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0);

        assertThat(screen.text()).contains("Expected score on this bank", "80% range");
    }

    @Test
    void practiceForAnEstimateSaysWhenTheMissingQuestionIsHeldBack() {
        room.openWithPost(TestBanks.of(TestBanks.question(1, 1, 4), TestBanks.question(3, 1, 4)));
        room.answerRight(room.ben, room.ask(room.ben, room.channel, "/quiz pmle"));

        assertThat(room.tap(room.ben, room.home(room.ben), "Practise 1 more in Training models")
                        .text())
                .contains("No estimate yet", "open in a channel");
    }

    private void openWithTwoExams() {
        Exam other = new Exam("net", "Networks", null, null, null, null, TestBanks.EXAM.domains());
        Bank bank = TestBanks.of(9, 1).get(0);
        room.open(List.of(bank, new Bank(other, bank.questions())));
        room.answerWrong(room.ben, room.ask(room.ben, room.channel, "/quiz net"));
        room.answerRight(room.ben, room.ask(room.ben, room.channel, "/quiz pmle"));
    }

    @Test
    void homeKeepsTheExamThatWasChosenUntilANewGoal() {
        openWithTwoExams();
        room.say(room.ben, "/quiz goal pmle 1 March");
        room.ben.click(room.home(room.ben), "Show NET");
        room.answerRight(room.ben, room.ask(room.ben, room.channel, "/quiz net"));
        room.restart();
        assertThat(room.home(room.ben).text()).contains("NET readiness");

        room.say(room.ben, "/quiz goal pmle 2 March");
        assertThat(room.home(room.ben).text()).contains("PMLE readiness");
    }

    @Test
    void statsCountOnlyTheirOwnExamsReviews() {
        openWithTwoExams();
        room.runTo("2027-01-05T08:00");
        assertThat(room.say(room.ben, "/quiz stats pmle")).contains("No reviews are due");

        room.runTo("2027-01-08T08:00");
        Surface stats = room.ask(room.ben, room.channel, "/quiz stats pmle");
        assertThat(stats.text()).contains("1 review is due.");
        assertThat(room.tap(room.ben, stats, "Review").text()).contains("PMLE review", "The last one");
    }

    @Test
    void homeOffersTheExamDateThatTheChannelHas() {
        room.open(TestBanks.of(9, 1));
        room.say(room.ada, "/quiz setup pmle 09:00 weekdays");
        room.sql(handle -> handle.execute("update groups set exam_date = '2027-03-01'"));
        room.answerRight(room.ben, room.postOf("2027-01-04"));
        Surface home = room.home(room.ben);
        assertThat(home.text()).contains("Mon 1 Mar 2027").doesNotContain("Have a date?");

        room.ben.click(home, "Use this date");
        room.bot.awaitReplies();
        assertThat(room.ben.home().orElseThrow().text()).contains("in 56 days");
    }

    @Test
    void aDomainsBarHasALineOfItsOwn() {
        room.open(TestBanks.of(5, 1));
        room.tap(room.ben, room.tap(room.ben, room.form(room.ben, "/quiz mock pmle 5"), "Finish"), "Submit exam");

        assertThat(room.home(room.ben).text()).containsPattern("(?m)^Training models\\n[🟦⬜]{5} +\\d+%$");
    }
}
