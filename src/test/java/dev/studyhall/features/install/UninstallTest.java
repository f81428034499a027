package dev.studyhall.features.install;

import static dev.studyhall.scenario.Classroom.last;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.Workspace.UninstallOrder;
import dev.studyhall.sandbox.events.Event;
import dev.studyhall.sandbox.wire.Json;
import dev.studyhall.scenario.Campus;
import dev.studyhall.scenario.Campus.School;
import dev.studyhall.scenario.TestBanks;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One of many workspaces leaves, and may come back. */
class UninstallTest {
    @RegisterExtension
    final Campus campus = new Campus();

    private School school;

    @BeforeEach
    void open() {
        campus.open(TestBanks.of(40, 1));
        school = campus.school("school");
        campus.runTo("2027-01-04T09:30");
        school.answerRight(school.member, last(school.posts()));
    }

    private boolean isUninstalled() {
        String id = school.workspace.teamId();
        boolean marked = !campus.column("select id from workspaces where id = ? and uninstalled_at is not null", id)
                .isEmpty();
        assertThat(campus.column("select workspace_id from installations where workspace_id = ?", id))
                .hasSize(marked ? 0 : 1);
        return marked;
    }

    private void comeBack() {
        school.install();
        school.channel.inviteBot();
    }

    /** Field report 10. */
    @ParameterizedTest
    @EnumSource(UninstallOrder.class)
    void redeliveredEventsAndReinstallsLeaveOneScheduleAndOneReply(UninstallOrder order) {
        campus.addReplica();
        school.install().install();
        campus.runTo("2027-01-04T12:00");
        List<Event> events = school.workspace.uninstall(order);
        events.forEach(Event::deliver);
        assertThat(isUninstalled()).isTrue();
        campus.slack.clearLog();
        campus.runTo("2027-01-06T08:00");
        assertThat(school.workspace.calls()).isEmpty();

        comeBack();
        events.forEach(Event::deliver);
        school.install();
        school.type(school.admin, "/quiz setup pmle 09:00 weekdays");
        campus.runTo("2027-01-07T12:00");

        assertThat(events).flatMap(Event::acks).allMatch(ack -> ack.ok());
        assertThat(school.posts()).hasSize(3);
        assertThat(school.channel.thread(school.posts().get(1))).hasSize(1);
        assertThat(school.admin.directMessages())
                .extracting(message -> message.text().lines().findFirst().orElseThrow())
                .containsExactly("👋 Welcome to Studyhall", "👋 Welcome back to Studyhall");
        assertThat(campus.column("select task_instance from scheduled_tasks where task_name = 'POST_DAY'"))
                .hasSize(1);
        assertThat(school.type(school.member, "/quiz leaderboard").text()).contains("1 right of 1");
        assertThat(school.member.ephemerals(school.channel)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eventsThatFirstArriveAfterTheReinstallEndNothing(boolean slackAnswers) {
        List<Event> late = school.workspace.uninstallQuietly(UninstallOrder.REVOKED_FIRST);
        comeBack();
        school.workspace.faults().serverError("auth.test", slackAnswers ? 0 : 2, 503, false);
        campus.runTo("2027-01-04T09:35");

        late.forEach(Event::deliver);

        assertThat(isUninstalled()).isFalse();
        assertThat(last(school.admin.directMessages()).text()).contains("Welcome back", school.channel.id());
        campus.runTo("2027-02-04T09:30");
        assertThat(school.type(school.member, "/quiz leaderboard all").text()).contains("1 right of 1");
    }

    @Test
    void anUninstallStraightAfterTheInstallIsNotTakenForALateEvent() {
        school.install();

        school.workspace.uninstall(UninstallOrder.UNINSTALLED_FIRST);

        assertThat(isUninstalled()).isTrue();
    }

    @Test
    void aTokenFoundDeadEndsTheInstallationWithoutAnyEvent() {
        School other = campus.school("other");
        school.workspace.revokeBotToken();
        campus.slack.clearLog();

        campus.runTo("2027-01-07T12:00");

        assertThat(isUninstalled()).isTrue();
        assertThat(school.workspace.calls()).hasSize(1);
        assertThat(other.posts()).hasSize(3);
        school.install();
        campus.runTo("2027-01-08T12:00");
        assertThat(school.posts()).hasSize(2);
    }

    @Test
    void neitherAMembersRevokedTokenNorInvalidAuthIsAnUninstall() {
        ObjectNode revoked = Json.object().put("type", "tokens_revoked");
        revoked.putObject("tokens").putArray("oauth").add(school.member.id());
        assertThat(school.workspace.sendEvent(revoked).ok()).isTrue();
        school.workspace.faults().fail("chat.postMessage", 4, "invalid_auth");

        campus.runTo("2027-01-05T12:00");

        assertThat(isUninstalled()).isFalse();
        assertThat(school.posts()).hasSize(2);
    }

    @Test
    void anEventThatCouldNotBeStoredIsLeftForSlackToSendAgain() {
        campus.sql(handle ->
                handle.execute("alter table workspaces add constraint broken check (uninstalled_at is null)"));
        Event event = school.workspace
                .uninstallQuietly(UninstallOrder.UNINSTALLED_FIRST)
                .get(0);
        assertThat(event.deliver().status()).isEqualTo(503);

        campus.sql(handle -> handle.execute("alter table workspaces drop constraint broken"));
        assertThat(event.deliver().ok()).isTrue();
        assertThat(isUninstalled()).isTrue();
    }

    @Test
    void thirtyDaysAfterTheLastUninstallNoRowAndNoTaskIsLeft() {
        Message post = last(school.posts());
        school.type(school.member, "/quiz team join owls");
        school.answerRight(school.member, school.type(school.member, "/quiz pmle"));
        school.member.tick(
                school.tap(school.member, school.tap(school.member, post, "A"), "Report"), "The answer is wrong");
        school.submit(school.member);
        school.answerRight(school.admin, post);
        school.tap(school.admin, school.rekey("q" + TestBanks.number(post), "Flawed plan 2"), "Save");
        school.admin.fill(
                school.type(school.admin, "/quiz import vault"),
                "Or paste them",
                "{\"questions\": [{\"stem\": \"Ours?\", \"options\": [{\"text\": \"Yes\", \"correct\": true}, {\"text\": \"No\"}]}]}");
        Surface preview = school.submit(school.admin);
        school.tap(school.admin, preview, preview.buttons().get(0));
        campus.settle();
        School other = campus.visitor("other").install();
        campus.runTo("2027-01-05T08:00");
        List<String> othersRows = campus.rowsWith(other.workspace.teamId());
        String id = school.workspace.teamId();

        school.workspace.uninstall(UninstallOrder.UNINSTALLED_FIRST);
        campus.runTo("2027-01-14T12:00");
        comeBack();
        school.workspace.uninstall(UninstallOrder.REVOKED_FIRST);
        campus.runTo("2027-02-13T11:59");
        assertThat(campus.rowsWith(id))
                .extracting(row -> row.split(" ", 2)[0])
                .contains(
                        "answers",
                        "answer_keys",
                        "deliveries",
                        "imports",
                        "members",
                        "posts",
                        "questions",
                        "reports",
                        "teams");

        campus.runTo("2027-02-13T12:01");
        for (String trace : List.of(id, school.admin.id(), school.member.id(), school.channel.id())) {
            assertThat(campus.rowsWith(trace)).isEmpty();
        }
        campus.runTo("2027-02-20T12:00");
        assertThat(campus.column("select task_name from scheduled_tasks")).containsExactly("UPKEEP");
        assertThat(campus.log).noneMatch(line -> line.contains("Exception"));
        assertThat(campus.rowsWith(other.workspace.teamId())).isEqualTo(othersRows);

        comeBack();
        assertThat(last(school.admin.directMessages()).text()).contains("Welcome to Studyhall");
    }

    @Test
    void everyTableOfWorkspacesDataGoesWithItsWorkspace() {
        assertThat(campus.column("""
                        select tablename from pg_tables where schemaname = current_schema() and not exists (
                            select from pg_constraint
                            where conrelid = cast(tablename as text)::regclass and confrelid = 'workspaces'::regclass
                                and confdeltype = 'c')"""))
                .containsExactlyInAnyOrder(
                        "workspaces",
                        "install_states",
                        "scheduled_tasks",
                        "flyway_schema_history",
                        "studyhall_objects");
    }
}
