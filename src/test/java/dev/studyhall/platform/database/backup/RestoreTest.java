package dev.studyhall.platform.database.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.studyhall.core.group.RestoredGroupTable;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.database.Database;
import dev.studyhall.platform.database.Health;
import dev.studyhall.platform.database.OwnObjects;
import dev.studyhall.platform.database.RestoreLock;
import dev.studyhall.platform.database.Schema;
import dev.studyhall.platform.database.postgres.Postgres;
import dev.studyhall.platform.database.postgres.TestDatabase;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
        restore(new Restore(target, RestoredGroupTable::avoidRepeats));

        assertThat(Schema.isCurrent(target)).isTrue();
        run(target, "insert into teams (workspace_id, name, folded_name) values ('T1', 'Larks', 'larks')");
        assertThat(column(target, "select name from teams order by id")).containsExactly(AWKWARD, "Larks");
        assertThat(column(target, "select task_instance from scheduled_tasks where not picked"))
                .contains("T1");
        assertThatThrownBy(() -> run(target, "insert into members (workspace_id, user_id) values ('T2', 'U1')"))
                .hasMessageContaining("foreign key");
    }

    @Test
    void laterMigrationsRunOnTheRestoredRows() throws IOException {
        restore(new Restore(target, RestoredGroupTable::avoidRepeats, laterRelease()));

        assertThat(column(target, "select title from teams order by id")).containsExactly(AWKWARD, AWKWARD + " II");
    }

    @Test
    void anOlderJarRefusesANewerSchemaAndItsBackupButCanUndoTheUpgrade() throws IOException {
        laterRelease().dataSource(source).load().migrate();
        assertThatThrownBy(() -> new Database(source, 2).close()).hasMessageContaining("newer Studyhall");

        restore(new Restore(source, RestoredGroupTable::avoidRepeats), Restore.Option.REPLACE);
        new Database(source, 2).close();
        assertThat(column(source, "select name from teams")).containsExactly(AWKWARD);

        laterRelease().dataSource(source).load().migrate();
        Backup.take(source, file, NOW);
        assertThatThrownBy(() -> restore(new Restore(target, RestoredGroupTable::avoidRepeats)))
                .hasMessageContaining("newer Studyhall");
    }

    @Test
    void undoingAnUpgradeRemovesWhatTheNewerJarAddedSoThatItCanBeMadeAgain() throws IOException {
        laterRelease().dataSource(source).load().migrate();
        Path newer = file.resolveSibling("newer.zip");
        Backup.take(source, newer, NOW);
        try (BackupFile backup = BackupFile.verified(newer)) {
            assertThat(backup.tables()).contains("badges");
        }

        restore(new Restore(source, RestoredGroupTable::avoidRepeats), Restore.Option.REPLACE);

        assertThat(column(source, "select tablename from pg_tables")).doesNotContain("badges");
        assertThat(laterRelease().dataSource(source).load().migrate().migrationsExecuted)
                .isEqualTo(1);
    }

    @Test
    void everythingIsKnownAsStudyhallsInADatabaseThatHasNoListOfObjects() {
        Flyway.configure().dataSource(target).target("4").load().migrate();

        try (Handle handle = Jdbi.create(target).open()) {
            OwnObjects objects = new OwnObjects(handle);
            assertThat(objects.all()).hasSize(31).isEqualTo(objects.everybodys());
        }
    }

    @Test
    void aBackupLeavesOutTheUsersTableAndRestores() throws IOException {
        run(source, "create table invoices (id int)");
        new Database(source, 2).close();
        run(source, "create table receipts (id int)");

        Backup.take(source, file, NOW);

        try (BackupFile backup = BackupFile.verified(file)) {
            assertThat(backup.tables()).contains("teams", "mocks").doesNotContain("invoices", "receipts");
        }
        restore(new Restore(target, RestoredGroupTable::avoidRepeats));
        assertThat(column(target, "select name from teams")).containsExactly(AWKWARD);
    }

    @Test
    void anEarlierReleasesFileThatHoldsTheUsersTableRestores() throws IOException {
        edit("studyhall-backup.json", text -> text.replace("\"tables\":[", "\"tables\":[\"My invoices\","));
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Files.writeString(zip.getPath("tables/My invoices.tsv"), "id\n7\n");
        }

        restore(new Restore(target, RestoredGroupTable::avoidRepeats));

        assertThat(column(target, "select name from teams")).containsExactly(AWKWARD);
    }

    @Test
    void aBackupOfATableWithTheUsersColumnRestores() throws IOException {
        run(source, "alter table teams add column \"Paid? :yes\" boolean default true");
        Backup.take(source, file, NOW);

        restore(new Restore(target, RestoredGroupTable::avoidRepeats));

        assertThat(column(target, "select name from teams")).containsExactly(AWKWARD);
        assertThat(column(target, "select column_name from information_schema.columns where table_name = 'teams'"))
                .doesNotContain("Paid? :yes");
    }

    @Test
    void aFileThatLacksATableOrAColumnIsRefused() throws IOException {
        edit("tables/workspaces.tsv", text -> "id\n\nT1\n");
        assertThatThrownBy(() -> restore(new Restore(target, RestoredGroupTable::avoidRepeats)))
                .hasMessageContaining("uninstalled_at");

        edit("studyhall-backup.json", text -> text.replace("\"teams\",", ""));
        assertThatThrownBy(() -> restore(new Restore(target, RestoredGroupTable::avoidRepeats)))
                .hasMessageContaining("teams");
    }

    @Test
    void theUsersOwnObjectsSurviveAndSeeTheRestoredRows() throws IOException {
        new Database(source, 2).close();
        script(source, """
                create type tier as enum ('gold');
                create sequence tickets;
                create table invoices (id serial, team bigint references teams on delete cascade, tier tier);
                insert into invoices (team, tier) select id, 'gold' from teams;
                create view names with (security_invoker) as select name from teams where not jsonb '{}' ? 'x';
                grant select on names to public;
                create schema reporting;
                create view reporting.loud as select name || '!' as name from names;
                create view reporting.banks as select id from exams_in('T1');
                create function keys_in(n integer) returns text language sql as 'select min(name) from teams';
                create function first_team() returns text begin atomic select min(name) from teams; end;
                create function tick() returns trigger language plpgsql as 'begin perform nextval(''tickets''); return null; end';
                create trigger tick after insert or delete on teams execute function tick();
                update teams set name = 'Since renamed'""");

        restore(new Restore(source, RestoredGroupTable::avoidRepeats), Restore.Option.REPLACE);

        assertThat(column(source, "select concat(id, tier, nextval('tickets')) from invoices"))
                .containsExactly("1gold1");
        assertThat(column(source, "select name from reporting.loud")).containsExactly(AWKWARD + "!");
        assertThat(column(source, "select id from reporting.banks")).isEmpty();
        assertThat(column(source, "values (keys_in(1)), (first_team())")).containsExactly(AWKWARD, AWKWARD);
        assertThat(column(source, """
                        select concat(reloptions, has_table_privilege('public', oid, 'select'))
                        from pg_class where relname = 'names'""")).containsExactly("{security_invoker=true}t");
        run(source, "delete from teams");
        assertThat(column(source, "select id from invoices")).isEmpty();
        assertThat(column(source, "select nextval('tickets')")).containsExactly("3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "create materialized view mine as select name from teams",
                "create function mine() returns setof teams language sql as 'select * from teams'",
                "create table mine (team teams)",
                "create table mine () inherits (teams)",
                "alter table teams add extra int; create view mine as select extra from teams",
                "insert into workspaces values ('T2'); create table mine as select 'T2' as id;"
                        + " alter table mine add foreign key (id) references workspaces"
            })
    void anObjectThatCannotBeMovedToTheRestoredTablesIsNamedAndNothingChanges(String object) {
        new Database(source, 2).close();
        script(source, "update teams set name = 'Since renamed'; " + object);

        assertThatThrownBy(() -> restore(new Restore(source, RestoredGroupTable::avoidRepeats), Restore.Option.REPLACE))
                .isInstanceOf(OperatorException.class)
                .hasMessageContainingAll("mine", "Nothing was changed");
        assertThat(column(source, "select name from teams")).containsExactly("Since renamed");
    }

    @Test
    void aHostedPlansUserWhoIsNoSuperuserCanReplace() throws IOException {
        DataSource hosted =
                Postgres.external(TestDatabase.freshUrlWithLimit(15)).dataSource();
        new Database(hosted, 2).close();
        run(hosted, "create view names as select name from teams");

        restore(new Restore(hosted, RestoredGroupTable::avoidRepeats), Restore.Option.REPLACE);

        assertThat(column(hosted, "select name from names")).containsExactly(AWKWARD);
    }

    @Test
    void aLaterFormatIsRefused() throws IOException {
        edit("studyhall-backup.json", text -> text.replace("\"format\":1", "\"format\":2"));

        assertThatThrownBy(() -> restore(new Restore(target, RestoredGroupTable::avoidRepeats)))
                .hasMessageContaining("newer Studyhall");
    }

    @Test
    void noTruncationOrFlippedByteGivesOtherRows() throws IOException {
        byte[] whole = Files.readAllBytes(file);
        String sound = contents();
        for (int at = 0; at < whole.length; at += 7) {
            Files.write(file, Arrays.copyOf(whole, at));
            assertThatThrownBy(this::contents).isInstanceOf(OperatorException.class);

            byte[] flipped = whole.clone();
            flipped[at] ^= 0x10;
            Files.write(file, flipped);
            try {
                // Some bytes, such as an entry's date, carry nothing.
                assertThat(contents()).isEqualTo(sound);
            } catch (OperatorException refused) {
                assertThat(refused).hasMessageContaining("damaged");
            }
        }
    }

    @Test
    void aRestoreThatFailsHalfWayChangesNothing() throws IOException {
        run(source, "update teams set name = 'Since renamed'");
        edit("tables/workspaces.tsv", text -> text.replace("T1", "T2"));

        assertThatThrownBy(() -> restore(new Restore(source, RestoredGroupTable::avoidRepeats), Restore.Option.REPLACE))
                .isInstanceOf(OperatorException.class)
                .hasMessageContaining("foreign key");
        assertThat(column(source, "select name from teams")).containsExactly("Since renamed");
        assertThat(column(source, "select schemaname from pg_tables where tablename = 'teams'"))
                .containsExactly("public");
    }

    @Test
    void aDatabaseInUseOrAnotherProgramsIsRefusedEvenWhenToldToReplace() {
        try (Database bot = new Database(source, 2)) {
            assertThat(new Health(bot.pool()).problem()).isEmpty();
            assertThatThrownBy(() ->
                            restore(new Restore(source, RestoredGroupTable::avoidRepeats), Restore.Option.REPLACE))
                    .hasMessageContaining("in use");
        }
        run(target, "create table invoices (id int)");
        assertThatThrownBy(() -> restore(new Restore(target, RestoredGroupTable::avoidRepeats), Restore.Option.REPLACE))
                .hasMessageContaining("another program's tables");
    }

    @Test
    void aBotDoesNotStartDuringARestore() {
        try (Handle restoring = Jdbi.create(target).open()) {
            RestoreLock.takeAlone(restoring);

            assertThatThrownBy(() -> new Database(target, 2).close()).hasMessageContaining("being restored");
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

        restore(new Restore(target, RestoredGroupTable::avoidRepeats));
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
        return Schema.migrations().locations("db/migration", "db/later");
    }

    private static DataSource fresh() {
        return Postgres.external(TestDatabase.freshUrl()).dataSource();
    }

    private static void run(DataSource server, String statement, Object... arguments) {
        Jdbi.create(server).useHandle(handle -> handle.execute(statement, arguments));
    }

    private static void script(DataSource server, String statements) {
        try (Connection connection = server.getConnection();
                Statement statement = connection.createStatement()) {
            for (String line : statements.lines().toList()) {
                statement.execute(line);
            }
        } catch (SQLException failure) {
            throw new AssertionError(failure);
        }
    }

    private static List<String> column(DataSource server, String query) {
        return Jdbi.create(server)
                .withHandle(handle -> handle.select(query).mapTo(String.class).list());
    }
}
