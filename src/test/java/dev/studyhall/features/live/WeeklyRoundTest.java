package dev.studyhall.features.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.question.Bank;
import dev.studyhall.sandbox.Message;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WeeklyRoundTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    @BeforeEach
    void setUp() {
        Game.setUp(room, TestBanks.of(12, 1));
    }

    private List<Instant> lobbies() {
        return room.channel.messages().stream()
                .filter(message -> message.fallbackText().contains("round"))
                .map(Message::postedAt)
                .toList();
    }

    @Test
    void itsLobbyIsTheNoticeAndItStartsByItselfEachWeek() {
        assertThat(room.say(room.ben, "/quiz live friday 16:00")).contains("Only this channel's organisers");
        assertThat(room.say(room.ada, "/quiz live Fridays at 4 pm 1 misses"))
                .contains("Fri at 16:00 (Europe/London)", "30 minutes before");
        assertThat(room.say(room.ben, "/quiz live status")).contains("Fri at 16:00", "1 question");
        room.runTo("2027-01-08T15:45");
        room.restart();
        Game game = Game.latest(room, room.channel);
        assertThat(game.lobby().text())
                .contains("It begins", "Any organiser can host")
                .doesNotContain("misses");
        room.say(room.ada, "/quiz live friday 16:00 1 misses");
        game.tap(room.ben, game.lobby(), "Join");

        room.runTo("2027-01-08T16:00:05");
        assertThat(game.question().postedAt()).isEqualTo(Classroom.at("2027-01-08T16:00"));
        game.wrong(room.ben);
        room.runTo("2027-01-15T15:31");

        assertThat(Game.latest(room, room.channel).lobby().text()).contains("The group's misses");
        assertThat(room.say(room.ada, "/quiz live off")).contains("is off");
        room.runTo("2027-01-23T12:00");
        assertThat(lobbies()).containsExactly(Classroom.at("2027-01-08T15:30"), Classroom.at("2027-01-15T15:30"));
    }

    @Test
    void aPauseOrALongOutageSkipsItAndANewZoneMovesIt() {
        room.say(room.ada, "/quiz live tuesday 16:00 1 10s");
        room.say(room.ada, "/quiz pause until thursday");
        room.runTo("2027-01-12T12:00");
        room.stop();
        room.clock.jumpTo(Classroom.at("2027-01-12T16:20"));
        room.start();
        room.say(room.ada, "/quiz setup Europe/Berlin");

        room.runTo("2027-01-20T12:00");

        assertThat(lobbies()).containsExactly(Classroom.at("2027-01-19T14:30"));
    }

    @Test
    void aLobbyThatAnOutageKeptFromStartingDoesNotStartDaysLater() {
        room.say(room.ada, "/quiz live monday 09:00");
        room.runTo("2027-01-04T08:40");
        room.stop();
        room.clock.jumpTo(Classroom.at("2027-01-06T12:00"));
        room.start();

        room.runTo("2027-01-06T12:05");

        Game game = Game.latest(room, room.channel);
        assertThat(game.lobby().text()).contains("not running when it should have started");
        assertThat(game.thread()).isEmpty();
    }

    @Test
    void itFollowsTheChannelToAnotherExam() {
        room.stop();
        room.start(List.of(
                TestBanks.of(12, 1).get(0),
                new Bank(
                        TestBanks.EXAM.with("other", "Other", List.of()),
                        TestBanks.of(9, 1).get(0).questions())));
        room.say(room.ada, "/quiz live monday 09:00 serving");
        room.say(room.ada, "/quiz setup other");

        room.runTo("2027-01-04T08:40");

        assertThat(Game.latest(room, room.channel).lobby().text())
                .contains("OTHER")
                .doesNotContain("Serving");
    }

    @Test
    void itWaitsForARoundThatIsRunning() {
        room.say(room.ada, "/quiz live monday 09:00 1");
        room.runTo("2027-01-04T08:20");
        Game earlier = Game.open(room, "");
        room.runTo("2027-01-04T08:40:30");
        earlier.host("End");

        room.runTo("2027-01-04T08:45");

        assertThat(lobbies()).containsExactly(Classroom.at("2027-01-04T08:20"), Classroom.at("2027-01-04T08:41"));
    }

    @Test
    void theOrganisersHearWhenTheBankHasBecomeTooSmall() {
        room.say(room.ada, "/quiz live monday 09:00 12");
        room.say(room.ada, "/quiz now");

        room.runTo("2027-01-04T10:00");

        assertThat(lobbies()).isEmpty();
        assertThat(room.ada.directMessages())
                .singleElement()
                .satisfies(notice -> assertThat(notice.text()).contains("too few questions"));
    }
}
