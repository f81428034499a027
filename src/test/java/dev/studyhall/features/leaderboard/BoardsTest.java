package dev.studyhall.features.leaderboard;

import static dev.studyhall.scenario.Classroom.mention;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BoardsTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    @Test
    void minuteOneAndHourTwentyThreeScoreTheSame() {
        room.open(TestBanks.of(5, 1));
        room.say(room.ada, "/quiz setup pmle");
        room.runTo("2027-01-04T09:01");
        room.answerRight(room.ben, room.posts().get(0));
        room.runTo("2027-01-05T08:59:59");
        room.answerRight(room.cy, room.posts().get(0));

        assertThat(room.say(room.ada, "/quiz leaderboard"))
                .contains("1. " + mention(room.ben) + "  1 point", "1. " + mention(room.cy) + "  1 point");
    }

    @Test
    void fiveHundredPracticeAnswersChangeNoRank() {
        Message post = room.openWithPost(TestBanks.of(9, 1));
        room.answerRight(room.ada, post);
        room.answerWrong(room.ben, post);
        Supplier<List<String>> boards = () -> Stream.of("week", "month", "all", "all workspace")
                .map(which -> room.say(room.ben, "/quiz leaderboard " + which))
                .toList();
        List<String> before = boards.get();

        Surface question = room.ask(room.ben, room.channel, "/quiz pmle");
        for (int i = 0; i < 500; i++) {
            question = room.tap(room.ben, room.answerRight(room.ben, question), "Next");
        }

        assertThat(room.storedAnswers()).isEqualTo(502);
        assertThat(boards.get()).isEqualTo(before).allMatch(board -> board.contains("You: rank 2 of 2 · 0 right of 1"));
    }

    @Test
    void theWorkspaceBoardCountsOnlyTheFirstScheduledQuestionOfADay() {
        room.open(TestBanks.of(20, 1));
        Channel farm = room.slack.addChannel("farm", room.ben);
        room.say(room.ada, "/quiz setup pmle");
        room.ask(room.ben, farm, "/quiz setup pmle 5/day");
        room.ask(room.ben, farm, "/quiz now");
        room.answerRight(room.ben, room.posts(farm).get(0));
        Message post = room.postOf("2027-01-04");
        room.answerWrong(room.ben, post);
        room.posts(farm).subList(1, 6).forEach(farmed -> room.answerRight(room.ben, farmed));
        room.answerRight(room.cy, post);

        assertThat(room.ask(room.ben, farm, "/quiz leaderboard").text()).contains("6 right of 6");
        assertThat(room.say(room.ben, "/quiz leaderboard workspace")).contains("You: rank 2 of 2 · 0 right of 1");
    }

    @Test
    void anAnswerCountsForTheWeekAndMonthOfItsPost() {
        room.openWithPost(TestBanks.of(9, 1));
        Message friday = room.postOf("2027-01-29");
        room.runTo("2027-02-01T08:00");
        room.answerRight(room.ben, friday);

        Message week = room.ask(room.ben, room.channel, "/quiz leaderboard");
        assertThat(week.text()).contains("1 to 7 Feb 2027", "No ranked answers yet");
        Surface month = room.tap(room.ben, week, "Month");
        assertThat(month.text()).contains("February 2027", "No ranked answers yet");
        Surface all = room.tap(room.ben, month, "All time");
        assertThat(room.tap(room.ben, all, "Workspace").text())
                .contains("Workspace leaderboard", "All time", "1 right of 1");
        room.runTo("2027-02-01T09:30");
        assertThat(Classroom.last(room.weeklyPosts()).text())
                .contains("25 to 31 Jan 2027", mention(room.ben) + " wins the week with 1 out of 5");
    }

    @Test
    void hiddenMembersAreOnNoBoardButCountTogetherForTheirTeam() {
        Message post = room.openWithPost(TestBanks.of(9, 1));
        Stream.of(room.ben, room.cy).forEach(person -> room.say(person, "/quiz team join Owls"));
        room.answerRight(room.ben, post);
        room.answerWrong(room.cy, post);
        Stream.of(room.ben, room.cy).forEach(person -> room.say(person, "/quiz hide"));
        room.say(room.cy, "/quiz team leave");

        assertThat(room.say(room.ada, "/quiz leaderboard"))
                .doesNotContain(room.ben.id(), room.cy.id())
                .contains("Owls  0.5 points each, 2 members");
        assertThat(room.say(room.ben, "/quiz leaderboard")).contains("1 right of 1", "You are hidden");
        room.runTo("2027-01-11T09:30");
        assertThat(room.weeklyPosts().get(0).text())
                .doesNotContain(room.ben.id(), room.cy.id())
                .contains("2 members gave 2 answers");

        room.say(room.ben, "/quiz show");
        assertThat(room.say(room.ada, "/quiz leaderboard all")).contains(mention(room.ben) + "  1 point");
    }

    @Test
    void someoneOutsideTheTopTenStillSeesTheirRank() {
        Message post = room.openWithPost(TestBanks.of(9, 1));
        room.crowd(12).forEach(person -> room.answerRight(person, post));
        room.answerWrong(room.ben, post);

        String board = room.say(room.ben, "/quiz leaderboard");

        assertThat(board).contains("You: rank 13 of 13");
        assertThat(board.lines().filter(line -> line.contains("<@"))).hasSize(10);
    }

    @Test
    void aNewSeasonResetsTheAllTimeBoardAndKeepsLearningHistory() {
        Message monday = room.openWithPost(TestBanks.of(9, 1));
        room.answerRight(room.ben, monday);
        Message question = room.ask(room.ada, room.channel, "/quiz season");
        assertThat(room.say(room.ben, "/quiz leaderboard all")).contains("1 right of 1");

        assertThat(room.tap(room.ada, question, "Start season 2").text()).contains("Season 2 has begun");
        room.ada.clickStale(question, "Start season 2");

        assertThat(room.inFrontOf(room.ada).text()).contains("in season 2, and nothing was changed");
        assertThat(room.say(room.ben, "/quiz leaderboard all")).contains("season 2", "No ranked answers yet");
        assertThat(room.tap(room.ben, monday, "A").text()).contains("✅ Correct");
        assertThat(room.answerRight(room.ben, room.postOf("2027-01-05")).text()).contains("2-day streak");
        assertThat(room.say(room.ben, "/quiz leaderboard all")).contains("1 right of 1");
        assertThat(room.say(room.ben, "/quiz leaderboard week")).contains("2 right of 2");
    }

    @Test
    void noBoardGivesAwayAHiddenMembersScoreOrAScoreOfNothing() {
        Message post = room.openWithPost(TestBanks.of(9, 1));
        room.say(room.ben, "/quiz team join Owls");
        room.say(room.cy, "/quiz team join Larks");
        room.say(room.ben, "/quiz hide");
        room.answerRight(room.ben, post);
        room.answerWrong(room.cy, post);

        assertThat(List.of(room.say(room.ada, "/quiz leaderboard"), room.say(room.ada, "/quiz leaderboard workspace")))
                .allSatisfy(board -> assertThat(board).doesNotContain("Owls", "Larks", "<@", "0 points"));
        assertThat(room.say(room.cy, "/quiz leaderboard")).contains("0 right of 1");
        room.runTo("2027-01-11T09:30");
        assertThat(room.weeklyPosts().get(0).text()).doesNotContain("Owls", "Larks", "<@");
    }

    @Test
    void hidingSaysThatSentWeeklyPostsKeepTheName() {
        room.answerRight(room.ben, room.openWithPost(TestBanks.of(12, 1)));
        room.answerRight(room.ben, room.postOf("2027-01-11"));

        assertThat(room.say(room.ben, "/quiz hide")).contains("future weekly posts", "already sent keep your name");

        room.runTo("2027-01-18T09:30");
        assertThat(room.weeklyPosts())
                .extracting(weekly -> weekly.text().contains(room.ben.id()))
                .containsExactly(true, false);
    }

    @Test
    void theWeeklyPostsAdviceShowsTheWeekThatItIsAbout() {
        room.openWithPost(TestBanks.of(30, 1));
        room.answerRight(room.ben, room.postOf("2027-01-28"));
        Message friday = room.postOf("2027-01-29");
        room.runTo("2027-02-01T08:00");
        room.answerRight(room.ben, friday);
        Message week = room.ask(room.ben, room.channel, "/quiz leaderboard");
        assertThat(week.text()).contains("counts for the day of its question");
        assertThat(room.tap(room.ben, week, "Last week").text()).contains("2 right of 2");
        room.answerWrong(room.ben, room.postOf("2027-02-01"));

        assertThat(Classroom.last(room.weeklyPosts()).text()).contains("/quiz leaderboard last week");
        assertThat(room.say(room.ben, "/quiz leaderboard last week"))
                .contains("Last week, 25 to 31 Jan 2027", "rank 1 of 1 · 2 right of 2 answered · 🔥 2 days");
        Message month = room.ask(room.ben, room.channel, "/quiz leaderboard last month");
        assertThat(room.tap(room.ben, month, "Workspace").text())
                .contains("Workspace leaderboard", "January 2027", "2 right of 2");
        assertThat(room.say(room.cy, "/quiz leaderboard last month")).contains("You: not on this board.");
        assertThat(room.say(room.ben, "/quiz leaderboard last all"))
                .contains("last week", "last month")
                .doesNotContain("rank");
    }
}
