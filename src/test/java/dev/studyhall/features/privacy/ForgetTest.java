package dev.studyhall.features.privacy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.platform.slack.Manifest;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ForgetTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    @Test
    void everyTraceGoesAfterConfirmationAndGivesNoSecondTry() {
        Person ada = room.ada;
        Message post = room.openWithPost(TestBanks.of(9, 1));
        room.answerRight(room.ben, post);
        ada.tick(room.tap(ada, room.answerWrong(ada, post), "Report"), "It is out of date");
        room.submit(ada);
        List.of("team join Owls", "goal pmle 1 March", "remind").forEach(line -> room.say(ada, "/quiz " + line));
        room.tap(ada, room.tap(ada, room.tap(ada, room.form(ada, "/quiz mock pmle 5"), "A"), "Finish"), "Submit exam");
        room.form(ada, "/quiz mock pmle 5");
        Surface form = room.form(ada, "/quiz add owls");
        Map.of("Question", "Hoo?", "Option A", "Me", "Option B", "You")
                .forEach((label, text) -> ada.fill(form, label, text));
        ada.tick(form, "A");
        room.tap(ada, room.submit(ada), "Save");

        Message asked = room.ask(ada, room.channel, "/quiz forget me");
        assertThat(asked.text()).contains("only organiser of", "only owner of owls");
        room.tap(ada, asked, "Keep it");
        assertThat(room.tablesThatName(ada)).hasSizeGreaterThan(10);
        assertThat(room.tap(ada, room.ask(ada, room.channel, "/quiz forget me"), "Erase my data")
                        .text())
                .contains("Your data is erased", "What stays");
        room.bot.settle();
        assertThat(room.tablesThatName(ada)).isEmpty();

        assertThat(room.answerRight(ada, post).text()).contains("first answer is final");
        assertThat(room.say(room.ben, "/quiz leaderboard")).contains("rank 1 of 1");
        assertThat(room.say(room.ben, "/quiz owls")).contains("Hoo?");
        assertThat(room.say(ada, "/quiz pause")).contains("Ask a workspace admin");

        Message tuesday = room.postOf("2027-01-05");
        int marks = room.sql(handle -> handle.select("select count(*) from spent_tries")
                .mapTo(Integer.class)
                .one());
        assertThat(marks).isZero();
        assertThat(room.answerRight(ada, post).text()).contains("counts as practice");
        assertThat(room.answerRight(ada, tuesday).text()).contains("1 point");
    }

    private void forget(Person person) {
        room.tap(person, room.ask(person, room.channel, "/quiz forget me"), "Erase my data");
        room.bot.settle();
    }

    /** Leaves a result and its chart in their direct messages. */
    private void takeMock(Person person) {
        Surface question = room.form(person, "/quiz mock pmle 5");
        room.tap(person, room.tap(person, room.tap(person, question, "A"), "Finish"), "Submit exam");
        room.clock.runTo(room.clock.instant().plusSeconds(60), room.bot);
    }

    @Test
    void theBotsDirectMessagesAndFilesAreDeletedAndItsWeeklyPostsRewritten() {
        Message post = room.openWithPost(TestBanks.of(30, 1));
        List.of(room.ben, room.cy).forEach(person -> room.answerRight(person, post));
        List.of(room.ben, room.cy).forEach(this::takeMock);
        room.runTo("2027-01-11T09:30");
        Message own = room.ben.say(room.ben.botChat(), "A note of my own");
        List<Message> others = room.cy.directMessages();
        assertThat(room.ben.directMessages())
                .anyMatch(message -> !message.files().isEmpty());
        assertThat(room.weeklyPosts().get(0).text()).contains(room.ben.id());

        forget(room.ben);

        assertThat(room.ben.botChat().messages()).containsExactly(own);
        assertThat(room.slack.calls()).anyMatch(call -> call.method().equals("files.delete"));
        assertThat(room.cy.directMessages()).isEqualTo(others);
        assertThat(room.weeklyPosts().get(0).text()).contains(room.cy.id()).doesNotContain(room.ben.id());
        assertThat(room.tablesThatName(room.ben)).isEmpty();
    }

    @Test
    void deletingOutlastsARateLimitAndARestartAndSparesLaterMessages() {
        room.open(TestBanks.of(30, 1));
        takeMock(room.ben);
        List<Message> old = room.ben.directMessages();
        room.slack.faults().rateLimit("chat.delete", 1, Duration.ofMinutes(10));
        forget(room.ben);
        room.restart();
        room.runTo("2027-01-04T08:05");
        takeMock(room.ben);

        room.runTo("2027-01-04T09:00");

        assertThat(room.ben.directMessages()).hasSameSizeAs(old).doesNotContainAnyElementsOf(old);
    }

    @Test
    void withoutHistoryOnlyFilesStayEvenOnceOldDeliveriesArePruned() {
        room.open(TestBanks.of(30, 1));
        room.slack.install(Manifest.of("/quiz", false, null));
        takeMock(room.ben);
        room.clock.jumpTo(Classroom.at("2027-06-01T12:00"));
        room.bot.settle();
        assertThat(room.count("deliveries")).isZero();
        takeMock(room.ben);

        forget(room.ben);

        assertThat(room.ben.directMessages())
                .isNotEmpty()
                .allMatch(message -> !message.files().isEmpty());
        assertThat(room.tablesThatName(room.ben)).isEmpty();
    }

    @Test
    void theLastOrganiserIsWarnedEvenIfTheyBecameItAfterAsking() {
        room.open(TestBanks.of(9, 1));
        Message asked = room.ask(room.ada, room.channel, "/quiz forget me");
        assertThat(asked.text()).doesNotContain("only organiser");
        room.ada.type(room.channel, "/quiz setup pmle");
        room.bot.settle();

        room.ada.click(asked, "Erase my data");
        room.bot.settle();

        Message warned = room.ada.ephemerals(room.channel).stream()
                .filter(message -> message.buttons().contains("Erase my data"))
                .findFirst()
                .orElseThrow();
        assertThat(warned.text()).contains("only organiser of", room.channel.id());
        assertThat(room.tablesThatName(room.ada)).contains("groups");
        room.ada.click(warned, "Erase my data");
        room.bot.settle();
        assertThat(room.tablesThatName(room.ada)).isEmpty();
    }
}
