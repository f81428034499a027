package dev.studyhall.scenario;

import static dev.studyhall.scenario.Classroom.LONDON;
import static dev.studyhall.scenario.Classroom.last;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.Studyhall;
import dev.studyhall.sandbox.Call;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.View;
import dev.studyhall.sandbox.Workspace.UninstallOrder;
import dev.studyhall.scenario.Campus.School;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Replicas hold nothing that goes stale, and workspaces do not wait for each other. */
class ReplicasTest {
    private static final String POST = "chat.postMessage";
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @RegisterExtension
    final Campus campus = new Campus();

    private List<Channel> channels(School school, int count, String time) {
        return IntStream.range(0, count)
                .mapToObj(i -> {
                    Channel channel = school.workspace.addChannel("class" + i, school.admin);
                    channel.inviteBot();
                    school.type(school.admin, channel, "/quiz setup pmle everyday " + time);
                    return channel;
                })
                .toList();
    }

    private static List<Call> calls(School school, String method) {
        return school.workspace.calls().stream()
                .filter(call -> call.method().equals(method))
                .toList();
    }

    @Test
    void aTokenFromAReinstallThroughOneReplicaIsUsedByTheOtherAtOnce() {
        campus.open(TestBanks.of(3, 1));
        School school = campus.school("school");
        Studyhall second = campus.addReplica();
        campus.runTo("2027-01-04T09:30");
        campus.routeTo(second);
        school.answerRight(school.admin, last(school.posts()));

        campus.routeTo(campus.bot());
        school.workspace.uninstall(UninstallOrder.UNINSTALLED_FIRST);
        school.install();
        campus.routeTo(second);

        assertThat(school.answerRight(school.member, last(school.posts()))).isInstanceOf(View.class);
        assertThat(campus.column("select workspace_id from installations")).hasSize(1);
    }

    @Test
    void aRoundThatTwoReplicasServeAtOnceHasOneRevealAndOnePodium() {
        campus.open(TestBanks.of(9, 1));
        School school = campus.school("school");
        campus.addReplica();
        List<Person> players = IntStream.range(0, 40)
                .mapToObj(i -> school.workspace.addPerson("player" + i, LONDON))
                .toList();
        school.type(school.admin, "/quiz live 1");
        campus.settle();
        Message lobby = last(school.channel.messages());
        players.forEach(player -> player.click(lobby, "Join"));
        Stream.of(1, 2).parallel().forEach(tap -> school.admin.clickStale(lobby, "Start"));
        campus.settle();
        Message question = school.channel.thread(lobby).get(0);

        Stream.concat(players.stream(), players.stream()).toList().parallelStream()
                .forEach(player ->
                        player.click(question, TestBanks.right(question).get(0)));
        campus.settle();
        campus.runTo("2027-01-04T08:10");

        assertThat(school.channel.thread(lobby))
                .extracting(Message::fallbackText)
                .satisfiesExactly(
                        asked -> assertThat(asked).startsWith("Question 1 of 1. Tap"),
                        reveal -> assertThat(reveal).isEqualTo("Question 1 of 1 has closed."),
                        over -> assertThat(over).contains("The round is over"));
        assertThat(last(school.channel.messages()).text()).contains("podium", "40 players");
        assertThat(players).allMatch(player -> player.directMessages().size() == 1);
    }

    @Test
    void aClickDoesNotReadItsTokenFromTheDatabase() {
        campus.open(TestBanks.of(3, 1));
        School school = campus.school("school");
        campus.runTo("2027-01-04T09:30");
        campus.sql(handle -> handle.execute("alter table installations rename to unreadable"));

        assertThat(school.answerRight(school.member, last(school.posts()))).isInstanceOf(View.class);
    }

    @Test
    void aRegradeAndAnEditOnOneReplicaHoldOnTheOtherAtOnce() {
        campus.open(TestBanks.of(1, 1));
        School school = campus.school("school");
        Studyhall second = campus.addReplica();
        campus.runTo("2027-01-04T09:30");
        Message post = last(school.posts());
        campus.routeTo(second);
        school.answerRight(school.admin, post);
        assertThat(school.answerRight(school.member, post).text()).contains("✅ Correct");
        assertThat(school.type(school.member, "/quiz leaderboard").text()).contains("1 right of 1");
        assertThat(school.type(school.member, "/quiz pmle").text()).contains("Stem number 1?");

        campus.routeTo(campus.bot());
        school.tap(school.admin, school.rekey("q1", "Flawed plan 2"), "Save");
        campus.routeTo(second);
        assertThat(school.tap(school.member, post, "A").text())
                .contains("The manual says so.")
                .doesNotContain("✅ Correct");
        assertThat(school.type(school.member, "/quiz leaderboard").text()).contains("0 right of 1");

        campus.routeTo(campus.bot());
        Surface question = school.tap(school.admin, school.type(school.admin, "/quiz edit q1"), "Open");
        school.admin.fill(school.tap(school.admin, question, "Edit"), "Question", "Stem number 1, tidied?");
        school.tap(school.admin, school.submit(school.admin), "Save");
        campus.routeTo(second);
        assertThat(school.type(school.member, "/quiz pmle").text()).contains("tidied");
    }

    @Test
    void aRetryAfterPausesOneMethodInOneWorkspace() {
        campus.open(TestBanks.of(30, 1));
        School slow = campus.school("slow");
        School other = campus.school("other");
        Channel later = channels(slow, 1, "09:01").get(0);
        slow.workspace.faults().rateLimit(POST, 1, Duration.ofMinutes(5));
        slow.workspace.faults().rateLimit("views.open", 1, Duration.ofMinutes(1));
        campus.slack.clearLog();
        campus.runTo("2027-01-04T09:30");

        assertThat(last(other.posts()).postedAt()).isEqualTo(Classroom.at("2027-01-04T09:00:01"));
        assertThat(last(Campus.posts(later)).postedAt()).isEqualTo(Classroom.at("2027-01-04T09:05:01"));
        assertThat(calls(slow, POST)).hasSize(3);

        assertThat(slow.answerRight(slow.admin, last(slow.posts()))).isInstanceOf(Message.class);
        assertThat(slow.answerRight(slow.member, last(slow.posts()))).isInstanceOf(Message.class);
        assertThat(other.answerRight(other.member, last(other.posts()))).isInstanceOf(View.class);
        assertThat(calls(slow, "views.open")).hasSize(1);
        campus.runTo("2027-01-04T09:31");
        assertThat(slow.tap(slow.member, last(slow.posts()), "A")).isInstanceOf(View.class);
    }

    @Test
    void deliveriesStayInsideSlacksRates() {
        campus.open(TestBanks.of(30, 1));
        School school = campus.visitor("large").install();
        List<Channel> channels = channels(school, 55, "09:00");
        campus.runTo("2027-01-04T10:00");
        campus.slack.faults().enforceRateLimits();

        campus.runTo("2027-01-05T09:02");

        assertThat(channels).allSatisfy(channel -> {
            assertThat(Campus.posts(channel)).hasSize(2);
            assertThat(channel.thread(Campus.posts(channel).get(0))).hasSize(1);
        });
        assertThat(school.workspace.calls()).noneMatch(call -> "ratelimited".equals(call.error()));
    }

    @Test
    void aWorkspaceWhosePostsHangHoldsUpNoOthers() {
        campus.open(TestBanks.of(30, 1));
        School stuck = campus.visitor("stuck").install();
        List<Channel> channels = channels(stuck, 40, "08:59");
        School other = campus.school("other");
        campus.runTo("2027-01-04T08:59");
        stuck.workspace.faults().hold(POST);

        campus.clock.jumpTo(Classroom.at("2027-01-04T08:59:01"));
        campus.slack.await(PATIENCE, () -> stuck.workspace.faults().held() >= 4);
        campus.clock.jumpTo(Classroom.at("2027-01-04T08:59:05"));
        other.type(other.admin, "/quiz now");
        campus.slack.await(PATIENCE, () -> !other.posts().isEmpty());

        assertThat(stuck.workspace.faults().held()).isLessThan(20);
        assertThat(channels).allMatch(channel -> channel.messages().isEmpty());
        stuck.workspace.faults().release();
        campus.runTo("2027-01-04T09:10");
        assertThat(channels).allMatch(channel -> Campus.posts(channel).size() == 1);
    }

    @Test
    void aWorkspaceWhoseRepliesHangIsStillAcknowledgedAndHoldsUpNoOthers() {
        campus.open(TestBanks.of(3, 1));
        School stuck = campus.school("stuck");
        School other = campus.school("other");
        campus.runTo("2027-01-04T09:30");
        List.of("views.open", "response_url", "chat.postMessage").forEach(stuck.workspace.faults()::hold);
        Message post = last(stuck.posts());

        for (int i = 0; i < 150; i++) {
            Person member = stuck.workspace.addPerson("member" + i, LONDON);
            assertThat(member.click(post, "A").ok()).isTrue();
        }
        other.member.click(last(other.posts()), "A");
        campus.slack.await(PATIENCE, () -> other.member.modal().isPresent());

        assertThat(campus.column("select id from answers")).hasSize(151);
        assertThat(calls(stuck, "views.open")).isEmpty();
        stuck.workspace.faults().release();
        campus.settle();
    }
}
