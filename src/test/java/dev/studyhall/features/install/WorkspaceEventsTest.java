package dev.studyhall.features.install;

import static dev.studyhall.scenario.Classroom.LONDON;
import static dev.studyhall.scenario.Classroom.last;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.Settings;
import dev.studyhall.app.Studyhall;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.Workspace.UninstallOrder;
import dev.studyhall.sandbox.events.Event;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.Classroom.Transport;
import dev.studyhall.scenario.TestBanks;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Uninstalls, guests and channels that change their id, for a bot with one workspace's token. */
class WorkspaceEventsTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private Message open(Transport transport) {
        room.open(transport, TestBanks.of(30, 2));
        room.say(room.ada, "/quiz setup pmle 09:00 weekdays");
        return room.postOf("2027-01-04");
    }

    private void reinstall() {
        room.slack.workspace().install();
        room.channel.inviteBot();
        room.environment.put("SLACK_BOT_TOKEN", room.slack.botToken());
    }

    @ParameterizedTest
    @EnumSource(Transport.class)
    void anUninstallIdlesTheBotUntilItIsRestartedWithANewToken(Transport transport) {
        room.answerRight(room.ben, open(transport));
        List<Event> events = room.slack.workspace().uninstall(UninstallOrder.REVOKED_FIRST);
        room.slack.clearLog();
        room.runTo("2027-01-06T08:00");
        assertThat(room.slack.calls()).isEmpty();

        reinstall();
        assertThat(room.say(room.ben, "/quiz help")).contains("no working token");
        room.restart();
        events.forEach(Event::deliver);

        assertThat(room.answerRight(room.ben, room.postOf("2027-01-06")).text()).contains("1 point");
        assertThat(room.posts()).hasSize(2);
    }

    @Test
    void theDataGoesThirtyDaysAfterAnUninstall() {
        room.answerRight(room.ben, open(Transport.HTTP));
        room.slack.workspace().uninstall(UninstallOrder.UNINSTALLED_FIRST);

        room.runTo("2027-02-03T09:29");
        assertThat(room.storedAnswers()).isOne();
        room.runTo("2027-02-03T09:31");
        assertThat(room.storedAnswers()).isZero();
    }

    @Test
    void aReplicaThatStillHasTheOldTokenDoesNotEndTheNewInstallation() {
        open(Transport.HTTP);
        List<Event> late = room.slack.workspace().uninstallQuietly(UninstallOrder.UNINSTALLED_FIRST);
        reinstall();
        new Studyhall(new Settings(room.environment), TestBanks.sources(TestBanks.of(30, 2)), room.clock, new Random(8))
                .close();

        late.forEach(Event::deliver);

        assertThat(room.<Integer>sql(handle -> handle.select("select count(uninstalled_at) from workspaces")
                        .mapTo(Integer.class)
                        .one()))
                .isZero();
    }

    @Test
    void anotherWorkspaceWithTheSameAppCanNeitherUseNorEndThisOne() {
        open(Transport.HTTP);
        Workspace other = room.slack.addWorkspace("other");
        other.install();
        Person outsider = other.addAdmin("outsider", LONDON);
        Channel there = other.addChannel("there", outsider);

        assertThat(room.ask(outsider, there, "/quiz leaderboard workspace").text())
                .contains("no working token");
        other.uninstall(UninstallOrder.UNINSTALLED_FIRST);

        room.postOf("2027-01-05");
        assertThat(room.posts()).hasSize(2);
    }

    @ParameterizedTest
    @EnumSource(Transport.class)
    void aSharedChannelKeepsItsScheduleAndTakesAGuestsAnswer(Transport transport) {
        open(transport);
        Person guest = room.slack.workspace().addGuest("guest", LONDON);
        room.channel.add(guest);

        room.channel.changeId().deliver();

        Message monday = last(room.posts());
        assertThat(room.answerRight(guest, monday).text()).contains("1 point");
        assertThat(room.answerRight(guest, room.postOf("2027-01-05")).text()).contains("2-day streak");
        assertThat(room.channel.thread(monday)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"09:05", "14:00"})
    void whatSlackRefusedUnderTheOldIdIsSentWhenTheEventComes(String heardAt) {
        room.answerRight(room.ben, open(Transport.HTTP));
        Event event = room.channel.changeIdQuietly();
        room.runTo("2027-01-05T" + heardAt);
        assertThat(room.posts()).hasSize(1);

        event.deliver();
        event.deliver();
        room.runTo("2027-01-05T14:05");

        assertThat(room.posts()).hasSize(2);
        assertThat(room.channel.thread(room.posts().get(0))).hasSize(1);
        assertThat(room.answerRight(room.ben, last(room.posts())).text()).contains("2-day streak");
        assertThat(room.say(room.ada, "/quiz status")).contains("28 of 30").doesNotContain("could not be posted");
        assertThat(room.ada.directMessages()).hasSize(heardAt.equals("09:05") ? 0 : 1);
    }

    @Test
    void aPostWhoseReplyWasLostIsFoundUnderTheNewId() {
        room.open(TestBanks.of(30, 1));
        room.say(room.ada, "/quiz setup pmle 09:00 weekdays");
        room.slack.faults().dropReply("chat.postMessage", 1);
        room.runTo("2027-01-04T09:00:05");
        Event event = room.channel.changeIdQuietly();
        room.runTo("2027-01-04T09:05");

        event.deliver();
        room.runTo("2027-01-05T10:00");

        assertThat(room.posts()).hasSize(2);
        assertThat(room.channel.thread(room.posts().get(0))).hasSize(1);
        assertThat(room.ada.directMessages()).isEmpty();
    }
}
