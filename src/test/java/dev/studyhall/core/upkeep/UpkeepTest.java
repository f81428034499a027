package dev.studyhall.core.upkeep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.CommandRun;
import dev.studyhall.app.ServedJar;
import dev.studyhall.features.leaderboard.Recount;
import dev.studyhall.platform.database.postgres.TestDatabase;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** What the bot does by itself to go on for years. */
class UpkeepTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    @TempDir
    Path folder;

    private void skipTo(String londonTime) {
        room.clock.jumpTo(Classroom.at(londonTime));
        room.bot.settle();
    }

    private String command(String name) {
        return CommandRun.of(room.environment, name);
    }

    @Test
    void whatNobodyNeedsIsPrunedAndAnOldReplyCanStillBeCorrected() {
        Person admin = room.admin();
        Message post = room.openWithPost(TestBanks.of(9, 1));
        room.say(room.ben, "/quiz team join Scorers");
        room.answerRight(room.ben, post);
        room.say(room.ben, "/quiz team join Stayers");
        room.say(room.cy, "/quiz team join Nobody");
        room.say(room.cy, "/quiz team leave");
        room.answerRight(room.cy, room.ask(room.cy, room.channel, "/quiz pmle"));
        Message unanswered = room.ask(room.dee, room.channel, "/quiz pmle");
        room.form(room.eli, "/quiz mock pmle 5");
        room.say(room.ada, "/quiz pause");
        room.runTo("2027-02-02T12:00");
        assertThat(room.count("practices")).isEqualTo(7);
        assertThat(room.count("teams")).isEqualTo(3);

        skipTo("2027-06-01T12:00");

        assertThat(room.count("practices")).isEqualTo(6);
        assertThat(room.count("teams")).isEqualTo(2);
        assertThat(room.count("deliveries"))
                .isEqualTo(room.count("deliveries where kind in ('Closing', 'Weekly')"))
                .isEqualTo(2);
        assertThat(room.tap(room.dee, unanswered, "A").text()).contains("no longer works");
        assertThat(room.say(room.ben, "/quiz leaderboard all")).contains("Scorers", "1 right of 1");
        room.rekey(admin, TestBanks.number(post), "Flawed plan 2");
        room.bot.settle();
        assertThat(room.channel.thread(post)).singleElement().asString().contains("corrected");
        assertThat(room.say(room.ben, "/quiz leaderboard all")).contains("0 right of 1");
    }

    @Test
    void aBackupIsMadeEveryDayAndTheLastSevenAreKept() throws IOException {
        Files.writeString(folder.resolve("notes.txt"), "mine");
        Files.setLastModifiedTime(
                Files.writeString(folder.resolve(".studyhall-1.partial"), "cut short"), FileTime.fromMillis(0));
        room.environment.put("STUDYHALL_BACKUPS", folder.toString());
        room.answerRight(room.ben, room.openWithPost(TestBanks.of(20, 1)));
        room.restart();
        room.bot.settle();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("notes.txt", "studyhall-2027-01-04T080000Z.zip");

        room.runTo("2027-01-12T12:00");

        assertThat(folder.toFile().list())
                .hasSize(8)
                .contains("notes.txt", "studyhall-2027-01-06T023000Z.zip", "studyhall-2027-01-12T023000Z.zip");
        room.environment.put("STUDYHALL_BACKUPS", folder.resolve("new").toString());
        room.restart();
        room.bot.settle();
        assertThat(folder.resolve("new/studyhall-2027-01-12T120000Z.zip")).exists();
        room.stop();
        room.environment.put("DATABASE_URL", TestDatabase.freshUrl());
        CommandRun.of(
                room.environment,
                "restore",
                folder.resolve("studyhall-2027-01-12T023000Z.zip").toString());
        assertThat(room.storedAnswers()).isEqualTo(1);
        room.start();
        room.answerRight(room.cy, room.postOf("2027-01-13"));
        Recount.verify(room);
    }

    @Test
    void aTaskThatKeepsFailingWaitsLongerAndIsShownUntilItWorks() {
        room.open(TestBanks.of(9, 1));
        room.say(room.ada, "/quiz setup pmle 09:00 weekdays");
        room.sql(handle -> handle.execute("alter table posts add constraint broken check (false)"));

        room.runTo("2027-01-04T12:00");

        assertThat(room.count("scheduled_tasks where consecutive_failures = 11"))
                .isEqualTo(1);
        assertThat(command("doctor")).contains("FAULT Tasks: 1 task set aside", "POST_DAY", "failed 11 times");
        room.sql(handle -> handle.execute("alter table posts drop constraint broken"));
        room.runTo("2027-01-04T13:00");
        assertThat(room.posts()).hasSize(1);
        assertThat(command("doctor")).contains("none is set aside");
    }

    @Test
    void aTaskDuringWhichTheBotDiesThreeTimesIsSetAsideUntilItIsRetried() {
        room.open(TestBanks.of(9, 1));
        room.say(room.ada, "/quiz setup pmle 09:00 weekdays");
        room.stop();
        room.sql(handle -> handle.execute("""
                update scheduled_tasks set picked = true, picked_by = 'a dead process', last_heartbeat = '2027-01-01',
                    crashes = case when task_name = 'UPKEEP' then 2 else 0 end"""));

        room.start();
        ServedJar.await(
                "the crash to be noticed", () -> room.count("scheduled_tasks where picked_by = 'a dead process'") == 0);
        room.restart();
        room.runTo("2027-01-05T07:00");

        assertThat(room.posts()).hasSize(1);
        assertThat(command("doctor")).contains("UPKEEP", "stopped 3 times", "studyhall retry");
        assertThat(command("retry")).contains("1 task");
        assertThat(command("doctor")).contains("none is set aside");
    }

    /** Nothing here settles the bot, which would look at the clock for it. */
    @Test
    void anIdleBotPlansItsUpkeepAndNoticesAClockThatIsSetBack() {
        room.open(TestBanks.of(3, 1));
        awaitUpkeepOn("2027-01-05");

        room.clock.jumpTo(Classroom.at("2026-06-01T08:00"));

        awaitUpkeepOn("2026-06-02");
    }

    /** The scheduler polls only while the clock moves. */
    private void awaitUpkeepOn(String date) {
        ServedJar.await("the upkeep to be planned", () -> {
            room.clock.jumpTo(room.clock.instant().plusSeconds(1));
            return room.count("scheduled_tasks where task_name = 'UPKEEP' and execution_time = '" + date + "T02:30Z'")
                    == 1;
        });
    }
}
