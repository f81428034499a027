package dev.studyhall.features.live;

import static dev.studyhall.scenario.Classroom.last;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.platform.slack.Manifest;
import dev.studyhall.sandbox.Person;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiveFaultsTest {
    private static final String POST = "chat.postMessage";

    @RegisterExtension
    final Classroom room = new Classroom();

    private final Person ben = room.ben;

    @BeforeEach
    void setUp() {
        Game.setUp(room, TestBanks.of(12, 1));
    }

    @Test
    void timeLostToAnOutageIsGivenBack() {
        Game game = Game.start(room, "2", ben, room.cy);
        game.right(ben);
        game.pass(29);
        room.stop();
        room.clock.jumpTo(room.clock.instant().plus(Duration.ofMinutes(45)));
        room.start();
        Instant deadline = room.clock.instant().plusSeconds(60);

        game.pass(59);
        assertThat(game.reveals()).isEmpty();
        assertThat(game.counter().blocks().toString()).contains("<!date^" + deadline.getEpochSecond());
        game.pass(1);

        assertThat(game.reveal().text()).contains("1 answered");
        assertThat(game.questions()).hasSize(1);
    }

    @Test
    void aClockThatIsSetBackDoesNotKeepAQuestionOpen() {
        Game game = Game.start(room, "2");
        room.clock.jumpTo(room.clock.instant().minus(Duration.ofHours(3)));

        game.pass(91);

        assertThat(game.reveals()).hasSize(1);
    }

    @Test
    void aRateLimitDelaysTheCounterAndNeverTheReveal() {
        Game game = Game.start(room, "2", ben, room.cy);
        room.slack.faults().rateLimit("chat.update", 1, Duration.ofMinutes(5));
        room.slack.faults().rateLimit("conversations.replies", 1, Duration.ofMinutes(5));
        game.right(ben);

        game.pass(89);

        assertThat(Duration.between(game.question().postedAt(), game.reveal().postedAt()))
                .hasSeconds(90);
        assertThat(game.counter().text()).contains("0 of 2");
        assertThat(room.count("deliveries where kind = 'Amendment' and state = 'PENDING'"))
                .isLessThanOrEqualTo(2);
    }

    @Test
    void aQuestionsTimeRunsFromWhenItArrives() {
        Game game = Game.open(room, "2");
        room.slack.faults().rateLimit(POST, 1, Duration.ofMinutes(2));
        game.host("Start");

        game.pass(209);

        assertThat(Duration.between(game.question().postedAt(), game.reveal().postedAt()))
                .hasSeconds(90);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void lostRepliesAndRequestsDoubleNothing(boolean arrives) {
        Runnable loseOne = () -> {
            if (arrives) {
                room.slack.faults().dropReply(POST, 1);
            } else {
                room.slack.faults().dropRequest(POST, 1);
            }
        };
        int wait = arrives ? 0 : 40;
        loseOne.run();
        room.say(room.ada, "/quiz live 1 hosted");
        room.clock.runTo(room.clock.instant().plusSeconds(wait), room.bot);
        Game game = Game.latest(room, room.channel);
        game.tap(ben, game.lobby(), "Join");
        loseOne.run();
        game.host("Start");
        game.pass(wait);
        loseOne.run();
        game.right(ben);
        game.pass(120);

        assertThat(room.channel.messages())
                .singleElement()
                .satisfies(podium -> assertThat(podium.text()).contains("1 of 1"));
        assertThat(game.questions()).hasSize(1);
        assertThat(game.reveals()).hasSize(1);
        assertThat(ben.directMessages()).hasSize(1);
    }

    @Test
    void withoutTheHistoryAnUnconfirmedQuestionIsNotSentAgainAndTheRoundGoesOn() {
        room.slack.install(Manifest.of("/quiz", false, null));
        Game game = Game.open(room, "2");
        room.slack.faults().dropReply(POST, 1);
        game.host("Start");

        game.pass(130);

        assertThat(game.questions()).hasSize(1);
        assertThat(game.reveals()).hasSize(1);
    }

    @Test
    void aDeletedLobbyEndsTheRoundBeforeAKeyReachesTheChannel() {
        Game game = Game.start(room, "2");
        game.right(ben);
        room.channel.delete(game.lobby());

        game.pass(200);

        assertThat(room.channel.messages()).isEmpty();
        assertThat(last(room.ada.directMessages()).text()).contains("first message was deleted");
        assertThat(last(ben.directMessages()).text()).contains("1 of 1");
        assertThat(Game.open(room, "").lobby().buttons()).contains("Start");
    }

    @Test
    void aButtonWorksOnlyInItsOwnChannel() {
        Game game = Game.start(room, "2");

        ben.clickAltered(
                game.question(), "A", payload -> payload.withObject("/channel").put("id", "COTHER"));
        ben.clickAltered(
                game.question(), "A", payload -> ((ObjectNode) payload.at("/actions/0")).put("action_id", "answer:A"));
        room.bot.settle();

        assertThat(room.storedAnswers()).isZero();
        assertThat(room.inFrontOf(ben).text()).contains("no longer works");
    }
}
