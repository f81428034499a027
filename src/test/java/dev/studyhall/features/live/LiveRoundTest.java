package dev.studyhall.features.live;

import static dev.studyhall.scenario.Classroom.last;
import static dev.studyhall.scenario.Classroom.mention;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.question.Bank;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LiveRoundTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private final Person ada = room.ada;
    private final Person ben = room.ben;
    private final Person cy = room.cy;
    private final Person dee = room.dee;
    private final Person eli = room.eli;

    @Test
    void aRoundPlaysInItsThreadAndItsLobbyBecomesThePodium() {
        Game.setUp(room, TestBanks.of(12, 1));
        room.say(ben, "/quiz team join Owls");
        Game game = Game.open(room, "2");
        assertThat(game.lobby().text()).contains("PMLE", "2 questions", "90 seconds each", mention(ada));
        Stream.of(ada, ben, cy, dee, eli)
                .forEach(player ->
                        assertThat(game.tap(player, game.lobby(), "Join")).contains("You are in"));
        game.pass(4);
        assertThat(game.lobby().text()).contains("5 joined");

        game.host("Start");
        Message question = game.question();
        String letter = TestBanks.right(question).get(0);
        assertThat(question.text()).contains("Question 1 of 2").doesNotContain("SECRET");
        assertThat(game.tap(ben, question, letter)).isEqualTo("Your answer is saved: " + letter + ".");
        assertThat(last(ben.ephemerals(room.channel)).threadTs())
                .contains(game.first().ts());
        game.right(ada, cy, dee);
        game.pass(6);
        assertThat(game.counter().text()).contains("4 of 5 answered", "Closes at");
        assertThat(game.counter().blocks().toString())
                .contains("<!date^" + question.postedAt().plusSeconds(90).getEpochSecond() + "^{time_secs}");
        assertThat(game.reveals()).isEmpty();

        game.wrong(eli);
        assertThat(game.reveal().text())
                .contains(
                        "the answer is " + letter,
                        "80% right of 5 answers",
                        "SECRET explanation",
                        "The most tempting wrong option",
                        "SECRET reason 2")
                .doesNotContain("SECRET reason 3", "<@");
        assertThat(game.counter().text()).isEqualTo("Closed  ·  5 answered");
        assertThat(room.tap(eli, game.reveal(), "My breakdown").text()).contains("Not this time", "live round");

        game.pass(31);
        game.right(ben);
        game.wrong(ada, cy, dee, eli);
        game.pass(10);
        assertThat(room.channel.messages())
                .singleElement()
                .satisfies(podium -> assertThat(podium.text())
                        .contains("podium", "2 questions", "5 players", "🥇  2 of 2  " + mention(ben), "Owls")
                        .doesNotContain("SECRET", "plan", mention(eli), mention(cy)));
        assertThat(last(game.thread()).text()).contains("The round is over");
        assertThat(game.questions()).hasSize(2).allMatch(it -> it.edits() == 0);
        assertThat(eli.directMessages()).singleElement().satisfies(result -> {
            assertThat(result.text()).contains("0 of 2", "place 5 of 5", "Stem number " + TestBanks.number(question));
            assertThat(result.buttons()).containsExactly("See why", "See why");
        });
        assertThat(room.tap(cy, game.lobby(), "My result").text()).contains("1 of 2", "place 2 of 5");
        assertThat(room.say(ben, "/quiz leaderboard")).contains("No ranked answers");
        assertThat(room.count("answered_days")).isZero();
        room.runTo("2027-01-05T12:00");
        assertThat(room.say(eli, "/quiz review")).contains("2 to go", "You missed");
    }

    @Test
    void reloadsAndDoubleTapsLoseNobodyAndCountOnce() throws Exception {
        Game.setUp(room, TestBanks.of(12, 1));
        Game game = Game.start(room, "1 hosted", ben, cy, dee);
        String letter = TestBanks.right(game.question()).get(0);

        room.together(List.of(ben, ben, ben, cy, cy), 5, player -> player.click(game.question(), letter));

        assertThat(game.tap(
                        ben, game.question(), TestBanks.wrong(game.question()).get(0)))
                .contains("was " + letter, "cannot be changed");
        assertThat(room.storedAnswers()).isEqualTo(2);
        game.right(dee);
        assertThat(game.lobby().text()).contains("3 players", "1 of 1");
    }

    @Test
    void fiveHundredPlayersGetExactTotals() throws Exception {
        Game.setUp(room, TestBanks.of(12, 1));
        List<Person> crowd = room.crowd(500);
        Game game = Game.start(room, "2 hosted");
        for (int rightOnes : List.of(400, 100)) {
            Message question = game.question();
            room.together(
                    crowd,
                    32,
                    player -> player.click(
                            question,
                            (crowd.indexOf(player) < rightOnes ? TestBanks.right(question) : TestBanks.wrong(question))
                                    .get(0)));
            if (rightOnes == 400) {
                game.host("Reveal");
                game.host("Next");
            }
        }
        game.pass(1);

        assertThat(game.reveals())
                .extracting(Message::text)
                .satisfiesExactly(
                        one -> assertThat(one).contains("80% right of 500"),
                        two -> assertThat(two).contains("20% right of 500"));
        assertThat(room.storedAnswers()).isEqualTo(1_000);
        assertThat(game.lobby().text()).contains("500 players", "2 of 2", "50 others in the top half");
        assertThat(Stream.of(0, 100, 400)
                        .map(seat -> room.tap(crowd.get(seat), game.lobby(), "My result")
                                .text()
                                .lines()
                                .findFirst()
                                .orElseThrow()))
                .containsExactly(
                        "🎲 You scored 2 of 2 in the live round, for place 1 of 500.",
                        "🎲 You scored 1 of 2 in the live round, for place 101 of 500.",
                        "🎲 You scored 0 of 2 in the live round, for place 401 of 500.");
    }

    @Test
    void theUsualRoundGivesNinetySecondsAndWaitsForThemIfNobodyJoined() {
        Game.setUp(room, TestBanks.of(12, 1));
        Game game = Game.start(room, "");
        game.right(ben);
        game.pass(88);
        assertThat(game.question().text()).contains("Question 1 of 5");
        assertThat(game.reveals()).isEmpty();

        game.pass(1);

        assertThat(Duration.between(game.question().postedAt(), game.reveal().postedAt()))
                .hasSeconds(90);
        assertThat(game.reveal().text())
                .contains("1 answered", "SECRET reason 1", "SECRET reason 2", "SECRET reason 3")
                .doesNotContain("%", "tempting");
        assertThat(game.tap(cy, game.question(), "A")).contains("That vote has closed");
        assertThat(room.storedAnswers()).isOne();
    }

    @Test
    void aPlayerWhoWasTooLateIsWaitedForNextTime() {
        Game.setUp(room, TestBanks.of(12, 1));
        Game game = Game.start(room, "", ben);
        game.right(ben);
        assertThat(game.tap(cy, game.question(), "A")).contains("The next question will wait for you");
        game.host("Next");

        game.right(ben);
        assertThat(game.reveals()).hasSize(1);
        game.right(cy);

        assertThat(game.reveals()).hasSize(2);
    }

    @Test
    void theHostCanTypeTheControlsToo() {
        Game.setUp(room, TestBanks.of(12, 1));
        Game game = Game.open(room, "hosted");
        assertThat(room.say(ben, "/quiz live help")).contains("/quiz live misses");
        assertThat(room.say(ben, "/quiz live start")).contains("Only the host");
        assertThat(room.say(ben, "/quiz live status")).contains("A live round is open");

        Stream.of("start", "reveal", "reveal", "next", "next", "cancel friday", "end the round")
                .forEach(word -> room.say(ada, "/quiz live " + word));

        assertThat(game.questions()).hasSize(2);
        assertThat(game.reveals()).hasSize(1);
        assertThat(game.lobby().text()).contains("ended early");
    }

    @Test
    void oneSilentQuestionDoesNotEndItAndTwoDo() {
        Game.setUp(room, TestBanks.of(12, 1));
        Game game = Game.start(room, "10 10s");
        game.pass(40);
        game.right(ben);
        game.pass(600);

        assertThat(game.questions()).hasSize(4);
        assertThat(game.lobby().text()).contains("Two questions in a row had no answer", "1 of 4");
    }

    @Test
    void halfAnHourWithoutATapEndsIt() {
        Game.setUp(room, TestBanks.of(12, 1));
        Game game = Game.start(room, "hosted");
        game.pass(20 * 60);
        game.right(ben);
        game.pass(29 * 60);
        assertThat(game.reveals()).isEmpty();

        game.pass(62);

        assertThat(game.reveals()).hasSize(1);
        assertThat(game.lobby().text()).contains("half an hour", "1 of 1");
        Game unplayed = Game.open(room, "");
        unplayed.pass(31 * 60);
        assertThat(unplayed.lobby().text()).contains("no answers to count");
        assertThat(unplayed.thread()).isEmpty();
    }

    @Test
    void endIsImmediateAndKeepsTheAnswersGiven() {
        Game.setUp(room, TestBanks.of(12, 1));
        Game game = Game.start(room, "", ben, cy);
        game.right(ben);
        Message counter = game.counter();

        game.tap(ada, counter, "End");

        assertThat(game.lobby().text()).contains("podium", "ended early", "1 of 1  " + mention(ben));
        assertThat(game.reveal().buttons()).containsExactly("My breakdown");
        assertThat(game.tap(ada, counter, "End")).contains("This round is over");
        assertThat(game.tap(cy, game.question(), "A")).contains("has closed");
        game.pass(300);
        assertThat(game.questions()).hasSize(1);
        assertThat(ben.directMessages()).hasSize(1);
        assertThat(cy.directMessages()).isEmpty();
    }

    @Test
    void tiesShareAPlaceLateJoinersScoreAndTheHiddenAreNotNamed() {
        Game.setUp(room, TestBanks.of(12, 1));
        room.say(dee, "/quiz hide");
        Game game = Game.start(room, "2 hosted", ben, cy, dee);
        game.right(ben, cy, dee);
        game.host("Next");
        game.right(eli, ada, ben, cy, dee);
        game.pass(10);

        assertThat(game.lobby().text())
                .contains("🥇  2 of 2  " + mention(ben) + " and " + mention(cy), "5 players")
                .doesNotContain(mention(dee), mention(eli));
        assertThat(last(eli.directMessages()).text()).contains("1 of 2", "did not answer 1 question");
        assertThat(last(dee.directMessages()).text()).contains("2 of 2").doesNotContain("place");
        assertThat(game.saying("The round is over")).hasSize(1);
        assertThat(room.channel.messages()).hasSize(1);
    }

    @Test
    void aDividedRoomVotesAgainAndOnlyTheFirstVoteScores() {
        Game.setUp(room, TestBanks.twins(8));
        Game game = Game.start(room, "1 hosted", ada, ben, cy, dee, eli);
        Message question = game.question();
        int number = TestBanks.number(question);
        String right = TestBanks.letters(question, "Plan " + number % 2).get(0);
        String wrong = TestBanks.letters(question, "Plan 3").get(0);
        Stream.of(ada, ben).forEach(player -> game.tap(player, question, right));
        Stream.of(cy, dee, eli).forEach(player -> game.tap(player, question, wrong));
        assertThat(last(game.thread()).text()).contains("The group disagrees");

        game.host("Discuss and vote again");
        assertThat(game.tap(ben, question, right)).contains("has closed");
        Stream.of(ada, ben, cy, dee)
                .forEach(player ->
                        assertThat(game.tap(player, game.question(), right)).contains("Your second vote is saved"));
        assertThat(game.thread())
                .noneMatch(message ->
                        message.text().contains("%") || message.text().contains("SECRET"));
        game.tap(eli, game.question(), wrong);
        assertThat(game.reveal().text()).contains("First vote: 40% right", "Second vote: 80% right");

        game.host("Try a similar question");
        assertThat(TestBanks.number(game.question())).isEqualTo(number % 2 == 1 ? number + 1 : number - 1);
        String twinsKey =
                TestBanks.letters(game.question(), "Plan " + (1 - number % 2)).get(0);
        Stream.of(ada, ben, cy, dee, eli).forEach(player -> game.tap(player, game.question(), twinsKey));
        game.pass(10);

        assertThat(game.lobby().text())
                .contains("1 question", "1 of 1  " + mention(ada) + " and " + mention(ben))
                .doesNotContain(mention(cy));
        assertThat(last(cy.directMessages()).text()).contains("0 of 1");
        assertThat(room.storedAnswers()).isEqualTo(10);
    }

    @Test
    void anOfferThatNobodyTakesUpIsFollowedByTheReveal() {
        Game.setUp(room, TestBanks.of(12, 1));
        Game game = Game.start(room, "2");
        game.right(ben, cy);
        game.wrong(dee);
        Message counter = game.counter();
        game.host("Reveal");
        assertThat(game.tap(ada, counter, "Reveal")).contains("has moved on");
        game.pass(28);
        assertThat(game.reveals()).isEmpty();

        game.pass(1);

        assertThat(game.reveals()).hasSize(1);
    }

    @Test
    void severalAnswersAndConfirmingFirstUseAPadInTheThread() {
        Game.setUp(room, TestBanks.of(12, 2));
        Game game = Game.start(room, "1", ben);
        List<String> key = TestBanks.right(game.question());
        game.tap(cy, game.question(), "A");
        game.tap(ben, game.question(), key.get(0));
        Message pad = last(ben.ephemerals(room.channel));
        assertThat(pad.threadTs()).contains(game.first().ts());
        assertThat(room.submit(ben, pad, key.subList(0, 1)).text()).contains("Nothing was counted");

        assertThat(room.submit(ben, pad, key).text())
                .isEqualTo("Your answer is saved: " + String.join(" and ", key) + ".");
        game.pass(5);

        assertThat(game.reveals()).as("Cy still has a pad open").isEmpty();
        room.submit(
                cy,
                last(cy.ephemerals(room.channel)),
                List.of(key.get(0), TestBanks.wrong(game.question()).get(0)));
        game.pass(1);
        assertThat(game.lobby().text()).contains(mention(ben)).doesNotContain(mention(cy));
    }

    @Test
    void aMemberWhoConfirmsFirstDoesSoHereToo() {
        Game.setUp(room, TestBanks.of(12, 1));
        room.tap(ben, room.ask(ben, room.channel, "/quiz settings"), "Turn on");
        Game game = Game.start(room, "1");

        assertThat(game.tap(ben, game.question(), "A")).contains("Submit");
        assertThat(room.storedAnswers()).isZero();
        assertThat(room.submit(ben, last(ben.ephemerals(room.channel)), List.of("B"))
                        .text())
                .contains("saved: B");
    }

    @Test
    void onlyTheHostHasTheControlsUntilAnOrganiserTakesOver() {
        Game.setUp(room, TestBanks.of(12, 1));
        assertThat(room.say(ben, "/quiz live")).contains("Only this channel's organisers");
        assertThat(room.say(ben, "/quiz live anyone")).contains("Only this channel's organisers");
        room.say(ada, "/quiz live anyone");
        room.say(ben, "/quiz live hosted");
        Game game = Game.latest(room, room.channel);
        assertThat(room.say(cy, "/quiz live")).contains("already has a live round");
        assertThat(game.tap(cy, game.lobby(), "Start")).contains("Only the host, " + mention(ben));
        assertThat(room.say(cy, "/quiz live end")).contains("Only the host");
        Message lobby = game.lobby();
        assertThat(game.tap(ben, lobby, "Start")).isEmpty();
        assertThat(game.tap(ben, lobby, "Start")).contains("has moved on");
        game.pass(1);

        assertThat(game.tap(ada, game.counter(), "Reveal")).contains("You are the host");

        assertThat(game.lobby().text()).contains(mention(ada));
        assertThat(game.tap(ben, game.reveal(), "Next")).contains("Only the host, " + mention(ada));
        assertThat(game.questions()).hasSize(1);
        assertThat(room.say(room.admin(), "/quiz live end")).contains("has ended");
        room.say(ada, "/quiz live organisers");
        assertThat(room.say(ben, "/quiz live")).contains("Only this channel's organisers");
    }

    @Test
    void homeOffersARoundToThoseWhoMayStartOne() {
        Game.setUp(room, TestBanks.of(12, 1));
        assertThat(room.home(ben).buttons()).doesNotContain("Start a live round");

        assertThat(room.tap(ada, room.home(ada), "Start a live round").text()).contains("posting the lobby");
        room.bot.settle();

        assertThat(Game.latest(room, room.channel).lobby().text()).contains("5 questions");
        assertThat(room.home(ada).text()).contains("A round is open").doesNotContain("Start a live round");
    }

    @Test
    void aRoundThatCannotBeHeldIsRefusedWithTheReason() {
        room.open(TestBanks.of(4, 1));
        assertThat(room.say(ada, "/quiz live")).contains("/quiz setup");
        room.say(ada, "/quiz setup pmle 09:00 sunday");

        assertThat(room.say(ada, "/quiz live")).contains("takes 5 questions", "has only 4");
        assertThat(room.say(ada, "/quiz live serving 3")).contains("has only 2");
        assertThat(room.say(ada, "/quiz live 31")).contains("1 to 30");
        assertThat(room.say(ada, "/quiz live misses")).contains("no misses");
        assertThat(room.say(ada, "/quiz live end")).contains("no live round running");
        assertThat(room.ask(ada, ada.botChat(), "/quiz live").text()).contains("in a study channel");
        assertThat(room.channel.messages()).isEmpty();
    }

    @Test
    void aBankCalledLiveIsStillPractisedByThatWord() {
        room.open(List.of(
                TestBanks.of(12, 1).get(0),
                new Bank(
                        TestBanks.EXAM.with("live", "Older", TestBanks.EXAM.domains()),
                        TestBanks.of(3, 1).get(0).questions())));
        room.say(ada, "/quiz setup pmle 09:00 sunday");

        assertThat(room.say(ada, "/quiz live")).contains("LIVE practice");
        assertThat(room.say(ada, "/quiz live hard")).contains("LIVE practice");
        assertThat(room.tap(ada, room.ask(ada, room.channel, "/quiz help"), "Start a live round")
                        .text())
                .contains("posting the lobby");
    }
}
