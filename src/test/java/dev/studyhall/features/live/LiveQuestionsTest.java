package dev.studyhall.features.live;

import static dev.studyhall.scenario.Classroom.last;
import static dev.studyhall.scenario.Classroom.mention;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.FeatureList;
import dev.studyhall.app.cli.OperatorActions;
import dev.studyhall.core.question.Question;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.database.Database;
import dev.studyhall.platform.database.postgres.TestDatabase;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Which questions a round takes, who sees their keys, and what a correction or an erasure does to it. */
class LiveQuestionsTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private final Person ada = room.ada;
    private final Person ben = room.ben;
    private final Person cy = room.cy;

    private List<Integer> playAll(Game game) {
        while (!game.lobby().buttons().contains("My result")) {
            game.right(ben);
            if (game.reveal().buttons().contains("Next")) {
                game.host("Next");
            }
        }
        return game.questions().stream().map(TestBanks::number).toList();
    }

    @Test
    void itPrefersWhatItsPlayersHaveNotSeenAndLeavesOutWhatIsOpen() {
        Message post = room.openWithPost(TestBanks.of(6, 1));
        List<Integer> taken = new ArrayList<>(List.of(TestBanks.number(post)));
        for (int i = 0; i < 2; i++) {
            Message practice = room.ask(ben, room.channel, "/quiz pmle");
            taken.add(TestBanks.number(practice));
            room.answerRight(ben, practice);
        }
        assertThat(room.say(ada, "/quiz live 6")).contains("has only 5");

        List<Integer> asked = playAll(Game.start(room, "5 hosted", ben));

        assertThat(asked.subList(0, 3)).doesNotContainAnyElementsOf(taken);
        assertThat(asked).doesNotHaveDuplicates().doesNotContain(TestBanks.number(post));
    }

    @Test
    void aRoundOfMissesTakesTheMostMissedFirstAndNothingPrivate() {
        Message monday = room.openWithPost(TestBanks.of(12, 1));
        room.answerWrong(ben, monday);
        Message tuesday = room.postOf("2027-01-05");
        Stream.of(ben, cy).forEach(member -> room.answerWrong(member, tuesday));
        room.answerRight(ben, room.postOf("2027-01-06"));
        room.answerWrong(cy, room.ask(cy, room.channel, "/quiz pmle"));
        room.answerWrong(ben, room.postOf("2027-01-07"));
        assertThat(room.say(ada, "/quiz live misses 3")).contains("has only 2");

        Game game = Game.start(room, "misses hosted", ben);

        assertThat(game.lobby().text()).contains("The group's misses", "2 questions");
        assertThat(playAll(game)).containsExactly(TestBanks.number(tuesday), TestBanks.number(monday));
        assertThat(Game.open(room, "misses").lobby().text())
                .as("Only Cy's miss is left")
                .contains("1 question");
    }

    @Test
    void nothingGivesAKeyOrAVerdictAwayBeforeTheReveal() {
        Game.setUp(room, TestBanks.of(1, 1));
        Person admin = room.admin();
        room.answerWrong(cy, room.ask(cy, room.channel, "/quiz pmle"));
        Game game = Game.start(room, "1 hosted");
        game.right(ben);

        for (Person member : List.of(ben, cy)) {
            Message history = room.ask(member, room.channel, "/quiz history");
            assertThat(history.text()).contains("🔒").doesNotContain("Correct", "Not this time");
            assertThat(room.tap(member, history, "Open").text()).doesNotContain("SECRET", "The answer is");
            assertThat(room.say(member, "/quiz pmle")).doesNotContain("Stem number");
        }
        assertThat(room.say(ben, "/quiz stats")).contains("Try one question");
        assertThat(room.tap(admin, room.ask(admin, room.channel, "/quiz edit q1"), "Open")
                        .text())
                .doesNotContain("SECRET");

        game.host("Reveal");
        assertThat(room.say(ben, "/quiz history")).contains("Correct");
    }

    @Test
    void aPostNeverTakesTheQuestionThatARoundHasOpen() {
        Game.setUp(room, TestBanks.of(1, 1));
        Game.start(room, "1 hosted");

        assertThat(room.say(ada, "/quiz now")).contains("already open");
    }

    @Test
    void aRevealThatIsRewrittenWhileAPostHasItsQuestionGetsItsKeyAfterwards() {
        Game.setUp(room, TestBanks.of(1, 1));
        Person admin = room.admin();
        Game game = Game.start(room, "1", ben);
        game.right(ben);
        room.say(ada, "/quiz now");
        room.say(ada, "/quiz pause");
        room.answerRight(admin, last(room.posts()));

        room.rekey(admin, 1, "Flawed plan 2");
        room.runTo("2027-01-10T08:59");
        assertThat(game.saying("is open somewhere else")).hasSize(1);
        assertThat(game.reveals()).isEmpty();
        room.runTo("2027-01-10T10:01");

        assertThat(game.reveal().text())
                .contains("the answer is "
                        + TestBanks.letters(game.question(), "Flawed plan 2").get(0));
    }

    @Test
    void aReportReachesTheOrganisersWhoCanVoidTheQuestion() {
        Game.setUp(room, TestBanks.of(3, 1));
        Game game = Game.start(room, "1", ben, cy);
        game.right(ben);
        game.wrong(cy);
        cy.tick(room.tap(cy, room.tap(cy, game.reveal(), "My breakdown"), "Report"), "The answer is wrong");
        room.submit(cy);
        game.pass(5);
        assertThat(ada.directMessages()).hasSize(1);

        Surface found = room.tap(ada, room.ask(ada, room.channel, "/quiz reports"), "Open");
        room.tap(ada, room.tap(ada, found, "Void"), "Void the live question");
        game.pass(5);

        assertThat(game.reveals()).isEmpty();
        assertThat(game.lobby().text()).contains("no answers to count");
        assertThat(last(ben.directMessages()).text()).contains("It was voided");
        assertThat(room.say(ben, "/quiz history")).contains("Voided");
    }

    @Test
    void theDailyPostAvoidsAQuestionWhoseKeyIsInARoundsThread() {
        Game.setUp(room, TestBanks.of(6, 1));
        List<Integer> played = playAll(Game.start(room, "3 hosted", ben));

        IntStream.range(0, 3).forEach(i -> room.say(ada, "/quiz now"));

        assertThat(room.posts()).hasSize(3).extracting(TestBanks::number).doesNotContainAnyElementsOf(played);
    }

    @Test
    void aLateClosingReplyWaitsForTheRoundThatTookItsQuestion() {
        room.open(TestBanks.of(1, 1));
        room.say(ada, "/quiz setup pmle 09:00 weekdays");
        Message post = room.postOf("2027-01-04");
        room.say(ada, "/quiz pause");
        room.runTo("2027-01-05T08:59");
        room.slack.faults().rateLimit("conversations.replies", 1, Duration.ofMinutes(2));
        room.runTo("2027-01-05T09:00:30");
        Game game = Game.start(room, "1 hosted");
        game.pass(5 * 60);
        assertThat(room.channel.thread(post)).isEmpty();

        game.host("Reveal");
        game.pass(61);

        assertThat(room.channel.thread(post)).hasSize(1);
    }

    @Test
    void aNewKeyRewritesTheRevealAndThePodiumAndTellsThePlayers() {
        Game.setUp(room, TestBanks.of(3, 1));
        Person admin = room.admin();
        Game game = Game.start(room, "1", ben, cy);
        game.right(ben);
        game.wrong(cy);
        cy.tick(room.tap(cy, room.tap(cy, game.reveal(), "My breakdown"), "Report"), "The answer is wrong");
        room.submit(cy);
        assertThat(room.say(admin, "/quiz reports")).contains("Stem number " + TestBanks.number(game.question()));

        room.rekey(admin, TestBanks.number(game.question()), "Flawed plan 2");
        game.pass(10);

        assertThat(game.reveals())
                .singleElement()
                .satisfies(reveal -> assertThat(reveal.text())
                        .contains(
                                "has been corrected",
                                "the answer is "
                                        + TestBanks.letters(game.question(), "Flawed plan 2")
                                                .get(0)));
        assertThat(game.lobby().text()).contains(mention(cy)).doesNotContain(mention(ben));
        assertThat(last(cy.directMessages()).text()).contains("you were right");
        assertThat(room.tap(ben, game.lobby(), "My result").text()).contains("0 of 1");
    }

    @Test
    void aNewKeyTellsAPlayerOfTheAnswerThatChangedThoughTheyMissedThePostToo() {
        Message post = room.openWithPost(TestBanks.of(3, 1));
        Person admin = room.admin();
        room.answer(ben, post, TestBanks.letters(post, "Flawed plan 1"));
        room.postOf("2027-01-05");
        Game game = Game.start(room, "misses", ben);
        game.right(ben);

        room.rekey(admin, TestBanks.number(post), "Flawed plan 2");
        game.pass(10);

        assertThat(last(ben.directMessages()).text())
                .contains("no longer counts as right")
                .doesNotContain("the same");
    }

    @Test
    void aWithdrawnQuestionKeepsItsPointsAndSaysSo() {
        Game.setUp(room, TestBanks.of(3, 1));
        Person admin = room.admin();
        Game game = Game.start(room, "1 hosted", ben);

        Surface found = room.tap(
                admin,
                room.ask(admin, room.channel, "/quiz edit q" + playAll(game).get(0)),
                "Open");
        assertThat(found.text()).contains("as a live question");
        room.tap(admin, room.tap(admin, found, "Withdraw"), "Withdraw");
        game.pass(10);

        assertThat(game.saying("Its points stand")).hasSize(1);
        assertThat(game.lobby().text()).contains("1 of 1");
    }

    @Test
    void aVoidedQuestionLosesItsKeyAndItsPoints() {
        Game.setUp(room, TestBanks.of(3, 1));
        Person admin = room.admin();
        Game game = Game.start(room, "2 hosted", ben);
        int first = playAll(game).get(0);

        Surface found = room.tap(admin, room.ask(admin, room.channel, "/quiz edit q" + first), "Open");
        room.tap(admin, room.tap(admin, found, "Withdraw"), "Withdraw and void them");
        game.pass(10);

        assertThat(game.reveals()).hasSize(1);
        assertThat(game.saying("Question 1 of 2 has been voided")).hasSize(1);
        assertThat(game.lobby().text()).contains("1 of 1");
        assertThat(room.say(ben, "/quiz history")).contains("Voided");
    }

    @Test
    void aQuestionThatLeavesTheBankWhileItIsOpenCountsForNobody() {
        Game.setUp(room, TestBanks.of(3, 1));
        Game game = Game.start(room, "2 hosted", ben, cy);
        game.right(ben);
        int gone = TestBanks.number(game.question());

        room.stop();
        room.start(TestBanks.of(IntStream.rangeClosed(1, 3)
                .filter(number -> number != gone)
                .mapToObj(number -> TestBanks.question(number, 1, 4))
                .toArray(Question[]::new)));
        game.pass(4);

        assertThat(game.saying("has been voided")).hasSize(1);
        assertThat(game.thread()).noneMatch(message -> message.text().contains("SECRET"));
        assertThat(room.say(ben, "/quiz history")).contains("Voided");
        game.host("Next");
        game.right(ben, cy);
        assertThat(game.lobby().text()).contains("1 of 1");
    }

    @Test
    void anErasureTakesAPlayerOffThePodiumAndAHostOutOfTheLobby() {
        Game.setUp(room, TestBanks.of(12, 1));
        room.say(ada, "/quiz live anyone");
        Game played = Game.start(room, "1", ben, cy, room.dee);
        played.right(ben, cy);
        played.wrong(room.dee);
        played.host("Discuss and vote again");
        played.right(ben, cy, room.dee);
        played.pass(10);
        room.say(ben, "/quiz live");
        Game hosted = Game.latest(room, room.channel);
        assertThat(List.of(played.lobby().text(), hosted.lobby().text())).allMatch(text -> text.contains(mention(ben)));

        room.tap(ben, room.ask(ben, room.channel, "/quiz forget me"), "Erase my data");
        hosted.pass(60);

        assertThat(room.channel.messages()).noneMatch(message -> message.text().contains(mention(ben)));
        assertThat(played.lobby().text()).contains(mention(cy), "2 players");
        assertThat(ben.directMessages()).isEmpty();
        assertThat(room.tablesThatName(ben)).isEmpty();
        hosted.host("Start");
        assertThat(hosted.questions()).hasSize(1);
    }

    @Test
    void theResultsFileHasLiveAnswers() {
        Game.setUp(room, TestBanks.of(3, 1));
        Game game = Game.start(room, "1", ben);
        game.right(ben);
        String letter = TestBanks.right(game.question()).get(0);
        List<String> rows = new ArrayList<>();

        try (Database database = new Database(TestDatabase.dataSourceOf(room.environment.get("DATABASE_URL")), 2)) {
            new OperatorActions(FeatureList.declareOffline(new Context(database, room.clock, new Random(1))))
                    .results(null, rows::add);
        }

        assertThat(rows).hasSize(2);
        assertThat(rows.get(1)).contains(ben.id(), room.channel.id(), letter + "," + letter + ",true,false,false");
    }
}
