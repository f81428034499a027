package dev.studyhall.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.group.RestoredGroupTable;
import dev.studyhall.features.live.Game;
import dev.studyhall.platform.database.backup.Backup;
import dev.studyhall.platform.database.backup.BackupFile;
import dev.studyhall.platform.database.backup.Restore;
import dev.studyhall.platform.database.postgres.Postgres;
import dev.studyhall.platform.database.postgres.TestDatabase;
import dev.studyhall.sandbox.Message;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A backup is taken beside the running bot, and restored into an empty database. */
class BackupTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private Path file;
    private Message monday;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        file = folder.resolve("backup.zip");
        monday = room.openWithPost(TestBanks.of(12, 1));
    }

    @Test
    void theBoardsAreIdenticalAndTheButtonsStillWork() throws IOException {
        room.say(room.ben, "/quiz team join Owls");
        room.answerRight(room.ben, monday);
        room.answerWrong(room.cy, monday);
        Message tuesday = room.postOf("2027-01-05");
        room.answerRight(room.ben, tuesday);
        room.answerRight(room.cy, tuesday);
        List<String> before = boards();

        backUp();
        wipeAndRestore();

        assertThat(boards()).isEqualTo(before).allMatch(board -> board.contains(Classroom.mention(room.ben)));
        assertThat(room.tap(room.ben, tuesday, "A").text()).contains("the first answer stands");
        assertThat(room.answerRight(room.dee, tuesday).text()).contains("1 point");
        room.postOf("2027-01-06");
        assertThat(room.posts()).hasSize(3);
        assertThat(room.channel.thread(tuesday)).hasSize(1);
    }

    @Test
    void notesAndMinutesComeBackAndSearchWorks() throws IOException {
        room.ben.fill(room.tap(room.ben, room.answerWrong(room.ben, monday), "Note"), "Your note", "Mind the zebra");
        room.submit(room.ben);
        room.say(room.ben, "/quiz today 10");

        backUp();
        wipeAndRestore();

        assertThat(room.say(room.ben, "/quiz saved")).contains("Mind the zebra");
        assertThat(room.say(room.ben, "/quiz today")).contains("2 of 5");
        assertThat(room.say(room.ben, "/quiz search stem")).contains("12 questions");
    }

    @Test
    void whatWasSentAfterTheBackupIsNotSentAgain() throws IOException {
        room.answerRight(room.ben, monday);
        room.answerRight(room.ben, room.postOf("2027-01-05"));
        Message friday = room.postOf("2027-01-08");
        backUp();
        Message lost = room.postOf("2027-01-11");

        assertThat(wipeAndRestore()).isEqualTo(1);
        room.runTo("2027-01-11T23:00");

        assertThat(room.posts()).hasSize(6);
        assertThat(room.channel.thread(friday)).hasSize(1);
        assertThat(room.weeklyPosts()).hasSize(1);
        assertThat(room.tap(room.ben, lost, "A").text()).contains("no longer works");
        room.postOf("2027-01-12");
        assertThat(room.posts()).hasSize(7);
    }

    @Test
    void aPostThatWasOnItsWayIsFoundAndWorks() throws IOException {
        room.runTo("2027-01-05T09:00:00.500");
        assertThat(room.posts()).hasSize(1);
        backUp();
        Message tuesday = room.postOf("2027-01-05");

        wipeAndRestore();
        room.runTo("2027-01-05T12:00");

        assertThat(room.posts()).hasSize(2);
        assertThat(room.answerRight(room.ben, tuesday).text()).contains("1 point");
    }

    @Test
    void whatFellDueButWasNeverSentStillGoesOutAndLostAnswersBreakNoStreak() throws IOException {
        room.answerRight(room.ben, monday);
        Message tuesday = room.postOf("2027-01-05");
        backUp();
        room.answerRight(room.ben, tuesday);
        room.stop();
        room.clock.jumpTo(Classroom.at("2027-01-06T10:00"));

        restore();

        assertThat(room.answerRight(room.ben, room.postOf("2027-01-07")).text()).contains("2-day streak");
        assertThat(room.channel.thread(tuesday)).hasSize(1);
    }

    @Test
    void afterAMoveTodaysPostIsCaughtUp() throws IOException {
        room.stop();
        backUp();
        room.clock.jumpTo(Classroom.at("2027-01-05T09:10"));

        assertThat(restore(Restore.Option.CATCH_UP)).isZero();

        room.postOf("2027-01-05");
        assertThat(room.posts()).hasSize(2);
    }

    @Test
    void aFinishedRoundIsKeptAndOneThatWasRunningPostsNothingMore() throws IOException {
        Game finished = Game.start(room, "1", room.ben);
        finished.right(room.ben);
        room.say(room.ada, "/quiz live monday 10:15 1 hosted");
        Game running = Game.start(room, "1", room.cy);
        backUp();
        running.right(room.cy);
        room.runTo("2027-01-04T09:50");
        int messages = room.channel.messages().size();

        wipeAndRestore();
        room.runTo("2027-01-04T12:00");

        assertThat(room.tap(room.ben, finished.lobby(), "My result").text()).contains("1 of 1");
        assertThat(running.reveals()).hasSize(1);
        assertThat(room.channel.messages()).hasSize(messages);
    }

    @Test
    void afterAMoveARunningRoundGoesOn() throws IOException {
        Game game = Game.start(room, "1", room.ben, room.cy);
        game.right(room.ben);
        room.stop();
        backUp();
        restore(Restore.Option.CATCH_UP);

        game.right(room.cy);

        assertThat(game.lobby().text()).contains("podium", "2 players");
    }

    private List<String> boards() {
        return Stream.of("week", "month", "all", "all workspace")
                .map(period -> room.say(room.ben, "/quiz leaderboard " + period))
                .toList();
    }

    private void backUp() {
        Backup.take(server(), file, room.clock.instant());
    }

    private int wipeAndRestore() throws IOException {
        room.stop();
        return restore();
    }

    private int restore(Restore.Option... options) throws IOException {
        room.environment.put("DATABASE_URL", TestDatabase.freshUrl());
        try (BackupFile backup = BackupFile.verified(file)) {
            int skipped = new Restore(server(), RestoredGroupTable::avoidRepeats)
                    .from(backup, Set.of(options), room.clock.instant());
            room.start();
            return skipped;
        }
    }

    private DataSource server() {
        return Postgres.external(room.environment.get("DATABASE_URL")).dataSource();
    }
}
