package dev.studyhall.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.studyhall.domain.Fault;
import dev.studyhall.store.postgres.Postgres;
import dev.studyhall.store.postgres.TestDatabase;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RestoreTest {
    private static final Instant NOW = Instant.parse("2027-01-04T08:00:00Z");
    private static final String AWKWARD = "Öwls\t\\.\n\\N 🦉";

    private final DataSource source = fresh();
    private final DataSource target = fresh();
    private Path file;

    @BeforeEach
    void backUpTheFirstSchema(@TempDir Path folder) {
        file = folder.resolve("backup.zip");
        Flyway.configure().dataSource(source).target("1").load().migrate();
        run(source, "insert into workspaces (id) values ('T1')");
        run(source, "insert into teams (workspace_id, name, folded_name) values ('T1', ?, 'owls')", AWKWARD);
        run(source, """
                insert into scheduled_tasks (task_name, task_instance, execution_time, picked, picked_by, version)
                values ('SWEEP', 'T1', now(), true, 'old bot', 1)""");
        Backup.take(source, file, NOW);
    }

    @Test
    void theFirstSchemaRestoresIntoThePresentOneReadyForWork() throws IOException {
        restore(new Restore(target));

        assertThat(Schema.inspect(target).current()).isTrue();
        run(target, "insert into teams (workspace_id, name, folded_name) values ('T1', 'Larks', 'larks')");
        assertThat(column(target, "select name from teams order by id")).containsExactly(AWKWARD, "Larks");
        assertThat(column(target, "select task_instance from scheduled_tasks where not picked"))
                .contains("T1");
        assertThatThrownBy(() -> run(target, "insert into members (workspace_id, user_id) values ('T2', 'U1')"))
                .hasMessageContaining("foreign key");
    }

    @Test
    void laterMigrationsRunOnTheRestoredRows() throws IOException {
        restore(new Restore(target, laterRelease()));

        assertThat(column(target, "select title from teams order by id")).containsExactly(AWKWARD, AWKWARD + " II");
    }

    @Test
    void anOlderJarRefusesANewerSchemaAndItsBackupButCanUndoTheUpgrade() throws IOException {
        laterRelease().dataSource(source).load().migrate();
        assertThatThrownBy(() -> new Database(source).close()).hasMessageContaining("newer Studyhall");

        restore(new Restore(source), Restore.Option.REPLACE);
        new Database(source).close();
        assertThat(column(source, "select name from teams")).containsExactly(AWKWARD);

        laterRelease().dataSource(source).load().migrate();
        Backup.take(source, file, NOW);
        assertThatThrownBy(() -> restore(new Restore(target))).hasMessageContaining("newer Studyhall");
    }

    @Test
    void aLaterFormatIsRefused() throws IOException {
        edit("studyhall-backup.json", text -> text.replace("\"format\":1", "\"format\":2"));

        assertThatThrownBy(() -> restore(new Restore(target))).hasMessageContaining("newer Studyhall");
    }

    @Test
    void noTruncationOrFlippedByteGivesOtherRows() throws IOException {
        byte[] whole = Files.readAllBytes(file);
        String sound = contents();
        for (int at = 0; at < whole.length; at += 7) {
            Files.write(file, Arrays.copyOf(whole, at));
            assertThatThrownBy(this::contents).isInstanceOf(Fault.class);

            byte[] flipped = whole.clone();
            flipped[at] ^= 0x10;
            Files.write(file, flipped);
            try {
                // Some bytes, such as an entry's date, carry nothing.
                assertThat(contents()).isEqualTo(sound);
            } catch (Fault refused) {
                assertThat(refused).hasMessageContaining("damaged");
            }
        }
    }

    @Test
    void aRestoreThatFailsHalfWayChangesNothing() throws IOException {
        run(source, "update teams set name = 'Since renamed'");
        edit("tables/workspaces.tsv", text -> text.replace("T1", "T2"));

        assertThatThrownBy(() -> restore(new Restore(source), Restore.Option.REPLACE))
                .isInstanceOf(Fault.class)
                .hasMessageContaining("foreign key");
        assertThat(column(source, "select name from teams")).containsExactly("Since renamed");
        assertThat(column(source, "select schemaname from pg_tables where tablename = 'teams'"))
                .containsExactly("public");
    }

    @Test
    void aDatabaseInUseOrAnotherProgramsIsRefusedEvenWhenToldToReplace() {
        try (Database bot = new Database(source)) {
            assertThat(bot.isReachable()).isTrue();
            assertThatThrownBy(() -> restore(new Restore(source), Restore.Option.REPLACE))
                    .hasMessageContaining("in use");
        }
        run(target, "create table invoices (id int)");
        assertThatThrownBy(() -> restore(new Restore(target), Restore.Option.REPLACE))
                .hasMessageContaining("another program's tables");
    }

    @Test
    void aBotDoesNotStartDuringARestore() {
        try (Handle restoring = Jdbi.create(target).open()) {
            Occupancy.takeAlone(restoring);

            assertThatThrownBy(() -> new Database(target).close()).hasMessageContaining("being restored");
        }
    }

    @Test
    void aBackupAmidWritesShowsOneMoment() throws IOException {
        AtomicBoolean done = new AtomicBoolean();
        CompletableFuture<Void> writing = new CompletableFuture<>();
        CompletableFuture<Void> writer =
                CompletableFuture.runAsync(() -> Jdbi.create(source).useHandle(handle -> {
                    for (int i = 0; i < 100_000 && !done.get(); i++) {
                        handle.execute("""
                                with added as (insert into workspaces (id) values (?) returning id)
                                insert into members (workspace_id, user_id) select id, 'U1' from added""", "W" + i);
                        writing.complete(null);
                    }
                }));
        CompletableFuture.anyOf(writing, writer).join();
        Backup.take(source, file, NOW);
        done.set(true);
        writer.join();

        restore(new Restore(target));
        assertThat(column(target, "select workspace_id from members order by 1"))
                .isNotEmpty()
                .isEqualTo(column(target, "select id from workspaces where id like 'W%' order by 1"));
    }

    private void restore(Restore restore, Restore.Option... options) throws IOException {
        try (BackupFile backup = BackupFile.verified(file)) {
            restore.from(backup, Set.of(options), NOW);
        }
    }

    private String contents() throws IOException {
        try (BackupFile backup = BackupFile.verified(file)) {
            StringBuilder all = new StringBuilder(backup.schema() + backup.takenAt());
            for (String table : backup.tables()) {
                all.append(table).append(Arrays.toString(backup.rows(table).readAllBytes()));
            }
            return all.toString();
        }
    }

    private void edit(String entry, UnaryOperator<String> change) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Files.writeString(zip.getPath(entry), change.apply(Files.readString(zip.getPath(entry))));
        }
    }

    private static FluentConfiguration laterRelease() {
        return Flyway.configure().locations("db/migration", "db/later");
    }

    private static DataSource fresh() {
        return Postgres.external(TestDatabase.freshUrl()).dataSource();
    }

    private static void run(DataSource server, String statement, Object... arguments) {
        Jdbi.create(server).useHandle(handle -> handle.execute(statement, arguments));
    }

    private static List<String> column(DataSource server, String query) {
        return Jdbi.create(server)
                .withHandle(handle -> handle.select(query).mapTo(String.class).list());
    }
}
