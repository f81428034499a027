package dev.studyhall.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.ServedJar;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.events.Ack;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One busy member, a flood of messages, and a database in trouble. */
class OverloadTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @RegisterExtension
    final Classroom room = new Classroom();

    /** Until the work is done, whatever reads the table waits. */
    private void whileLocked(String table, Runnable work) {
        room.sql(handle -> handle.inTransaction(locking -> {
            locking.execute("lock table " + table);
            work.run();
            return true;
        }));
        room.bot.awaitReplies();
    }

    private List<CompletableFuture<Ack>> typeAtOnce(List<Person> people, String line) {
        return people.stream()
                .map(person -> CompletableFuture.supplyAsync(
                        () -> person.type(room.channel, line), work -> new Thread(work).start()))
                .toList();
    }

    private int waiting() {
        return room.count("pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'");
    }

    private long told(Person person, String words) {
        return person.ephemerals(room.channel).stream()
                .filter(it -> it.text().contains(words))
                .count();
    }

    @Test
    void aMemberOverTheirShareIsToldAndCanStillAnswer() {
        Message post = room.openWithPost(TestBanks.of(3, 1));

        whileLocked("reports", () -> {
            typeAtOnce(Collections.nCopies(16, room.ben), "/quiz reports").forEach(CompletableFuture::join);
            room.slack.await(PATIENCE, () -> told(room.ben, "still working on 3 of your requests") == 13);
            room.ben.click(post, "A");
            room.slack.await(PATIENCE, () -> room.ben.modal().isPresent());
            room.cy.type(room.channel, "/quiz leaderboard");
            room.slack.await(PATIENCE, () -> told(room.cy, "eaderboard") == 1);
        });

        assertThat(room.storedAnswers()).isEqualTo(1);
        assertThat(told(room.ben, "No reports")).isEqualTo(3);
        assertThat(room.say(room.ben, "/quiz reports")).contains("No reports");
    }

    @Test
    void answersAreStoredWhileCommandsHoldEveryOtherConnection() {
        room.environment.put("DATABASE_POOL_SIZE", "5");
        Message post = room.openWithPost(TestBanks.of(3, 1));
        Message practice = room.ask(room.dee, room.channel, "/quiz pmle");

        whileLocked("reports", () -> {
            List<CompletableFuture<Ack>> commands = typeAtOnce(room.crowd(8), "/quiz reports");
            ServedJar.await("four commands to wait", () -> waiting() == 4);
            room.ben.click(post, "A");
            room.dee.click(practice, "A");
            ServedJar.await("both answers", () -> room.storedAnswers() == 2);
            assertThat(waiting()).isEqualTo(4);
            commands.forEach(CompletableFuture::join);
        });
    }

    @Test
    void aTapThatIsLateIsToldSoAndThenGetsItsBreakdown() {
        Message post = room.openWithPost(TestBanks.of(3, 1));

        whileLocked("answers", () -> {
            assertThat(room.ben.click(post, TestBanks.right(post).get(0)).ok()).isTrue();
            room.slack.await(PATIENCE, () -> told(room.ben, "don't know yet whether your answer is saved") == 1);
        });

        assertThat(told(room.ben, "✅ Correct")).isEqualTo(1);
        assertThat(room.storedAnswers()).isEqualTo(1);
    }

    @Test
    void aPadThatIsLateIsToldSoAndItsBreakdownComesAsADirectMessage() {
        Message post = room.openWithPost(TestBanks.of(3, 2));
        room.ben.tick(room.tap(room.ben, post, "A"), TestBanks.right(post).toArray(String[]::new));

        whileLocked("answers", () -> {
            assertThat(room.ben.submit().ok()).isTrue();
            assertThat(room.ben.modal().orElseThrow().text()).contains("don't know yet", "direct message");
        });

        assertThat(room.ben.directMessages()).singleElement().asString().contains("✅ Correct");
    }

    @ParameterizedTest
    @CsvSource({
        "53100, '', My disk is full, not saved",
        "57014, '', took too long, not saved",
        "25006, '', takes no changes, not saved",
        "08006, deferrable initially deferred, lost my database, don't know whether"
    })
    void aTapThatFailsIsToldWhatIsKnown(String code, String atCommit, String cause, String outcome) {
        Message post = room.openWithPost(TestBanks.of(3, 1));
        room.sql(handle -> handle.execute(
                "create function fail() returns trigger language plpgsql as 'begin raise sqlstate ''%s''; end'"
                        .formatted(code)));
        room.sql(handle -> handle.execute(
                "create constraint trigger fail after insert on answers %s for each row execute function fail()"
                        .formatted(atCommit)));

        assertThat(room.tap(room.ben, post, "A").text())
                .contains(cause, outcome)
                .doesNotContain("SECRET");

        room.sql(handle -> handle.execute("drop function fail cascade"));
        assertThat(room.tap(room.ben, post, "B").text()).contains("You picked B");
    }

    @Test
    void postsAndExportsPassAFloodOfCorrectionsWhichTakeOneAttemptEach() throws Exception {
        Person admin = room.admin();
        Message post = room.openWithPost(TestBanks.of(3, 1));
        List<Person> crowd = room.crowd(330);
        room.together(
                crowd, 8, member -> member.click(post, TestBanks.right(post).get(0)));
        room.answerRight(admin, post);
        room.slack.faults().enforceRateLimits();

        room.rekey(admin, TestBanks.number(post), "Flawed plan 2");
        room.say(room.ada, "/quiz now");

        assertThat(room.posts()).hasSize(2);
        assertThat(room.say(admin, "/quiz export pmle")).contains("I have sent you");
        assertThat(crowd)
                .filteredOn(member -> member.directMessages().isEmpty())
                .hasSizeGreaterThan(200);

        // After a stop, all that are left fall due together.
        room.stop();
        room.clock.jumpTo(Classroom.at("2027-01-04T10:00"));
        room.start();
        room.runTo("2027-01-04T10:05");

        assertThat(crowd)
                .allSatisfy(member -> assertThat(member.directMessages()).hasSize(1));
        assertThat(room.count("deliveries where kind = 'CorrectionNotice' and attempts <> 1"))
                .isZero();
        assertThat(room.slack.calls())
                .noneMatch(call -> call.method().equals("chat.postMessage") && call.error() != null);
    }

    @Test
    void aCorrectionThatALaterOneHasOvertakenIsNotSent() {
        Person admin = room.admin();
        Message post = room.openWithPost(TestBanks.of(3, 1));
        room.answerRight(admin, post);
        room.answer(room.ben, post, TestBanks.letters(post, "Flawed plan 2"));
        room.slack.faults().rateLimit("chat.postMessage", 2, Duration.ofMinutes(1));
        room.rekey(admin, TestBanks.number(post), "Flawed plan 2");
        room.bot.settle();

        room.rekey(admin, TestBanks.number(post), "Flawed plan 1");
        room.runTo("2027-01-04T10:00");

        assertThat(room.ben.directMessages()).singleElement().asString().contains("taken back");
    }

    @Test
    void answersThatWaitForACorrectionHoldNoConnection() {
        room.environment.put("DATABASE_POOL_SIZE", "5");
        Message post = room.openWithPost(TestBanks.of(3, 1));

        room.sql(handle -> handle.inTransaction(correcting -> {
            correcting.execute("select pg_advisory_xact_lock(hashtext('keys'), hashtext(?))", room.slack.teamId());
            room.ben.click(post, "A");
            assertThat(waiting()).isZero();
            assertThat(room.storedAnswers()).isZero();
            return true;
        }));
        room.bot.awaitReplies();

        assertThat(told(room.ben, "You picked A")).isEqualTo(1);
    }
}
