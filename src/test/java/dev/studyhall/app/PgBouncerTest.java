package dev.studyhall.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.database.Database;
import dev.studyhall.platform.database.WorkspaceTable;
import dev.studyhall.platform.database.postgres.Postgres;
import dev.studyhall.platform.database.postgres.TestDatabase;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledIfEnvironmentVariable(
        named = "PGBOUNCER_SESSION_PORT",
        matches = ".+",
        disabledReason = "It needs the servers that .ci/with-pgbouncer starts")
class PgBouncerTest {
    @TempDir
    Path folder;

    private final URI direct = URI.create(TestDatabase.freshUrl());
    private final List<Handle> held = new ArrayList<>();

    @AfterEach
    void release() {
        held.forEach(Handle::close);
    }

    @ParameterizedTest
    @CsvSource({"TRANSACTION, 0", "TRANSACTION, 3", "ROUND_ROBIN, 0", "ROUND_ROBIN, 2", "ROUND_ROBIN, 3"})
    void aTransactionPoolerIsRefusedBeforeAnyLockIsTaken(String pooler, int idleServerConnections) {
        String file = backUp();
        DataSource unchecked = TestDatabase.dataSourceOf(through(pooler));
        for (int i = 0; i < idleServerConnections; i++) {
            hold(unchecked).begin().execute("select 1");
        }
        held.forEach(Handle::rollback);

        assertThat(run(1, through(pooler) + "?pgbouncer=true", "restore", file))
                .contains("transaction mode", "DATABASE_URL", "127.0.0.1:" + direct.getPort(), "-pooler", "5432");
        assertThat(run(1, through(pooler), "backup", file)).contains("transaction mode");

        assertThat(run(0, direct.toString(), "restore", "--replace", file)).contains("Restored");
    }

    @Test
    void aSessionPoolerWorksAndKeepsNoLockOfARefusedRestore() {
        String file = backUp();
        String url = through("SESSION") + "?supa=base-pooler.x&target_session_attrs=read-write";

        assertThat(run(1, url, "restore", file)).contains("--replace");
        run(0, url, "restore", "--replace", file);

        try (Database database = new Database(Postgres.external(url).dataSource(), 5)) {
            for (int i = 0; i < 20; i++) {
                List<String> workspaces = database.get(tx -> new WorkspaceTable(tx).ids());
                assertThat(workspaces).containsExactly("T1");
            }
            run(0, url, "backup", file);
        }
    }

    @Test
    void aFullPoolerIsNotBlamedOnThePassword() {
        DataSource pooler = Postgres.external(through("SESSION")).dataSource();

        assertThatThrownBy(() -> {
                    for (int i = 0; i < 16; i++) {
                        hold(pooler);
                    }
                })
                .isInstanceOf(OperatorException.class)
                .hasMessageContainingAll("no free connection", "DATABASE_POOL_SIZE")
                .hasMessageNotContaining("password");
    }

    @Test
    void saysThatThePoolerRejectedThePassword() {
        String url = through("SESSION").replace(direct.getRawUserInfo(), "postgres:hunter2");

        assertThat(run(1, url, "backup", folder + "/backup.zip"))
                .contains("rejected the password")
                .doesNotContain("hunter2");
    }

    @Test
    void aUnixSocketWorks() {
        String sockets = System.getenv("PGBOUNCER_SOCKET_FOLDER");
        String url = "postgres://%s@%s?host=%s&port=%d"
                .formatted(direct.getRawUserInfo(), direct.getPath(), sockets, port("SESSION"));

        assertThat(run(0, url, "restore", "--replace", backUp())).contains(sockets + "/.s.PGSQL." + port("SESSION"));
        assertThat(run(1, url.replace(sockets, folder.toString()), "backup", folder + "/other.zip"))
                .contains("Cannot reach", folder.toString());
    }

    private String backUp() {
        try (Database database =
                new Database(Postgres.external(direct.toString()).dataSource(), 2)) {
            database.run(tx -> new WorkspaceTable(tx).add("T1"));
        }
        String file = folder.resolve("backup.zip").toString();
        run(0, direct.toString(), "backup", file);
        return file;
    }

    private Handle hold(DataSource server) {
        Handle handle = Jdbi.open(server);
        held.add(handle);
        return handle;
    }

    private String through(String pooler) {
        return "postgres://%s@127.0.0.1:%d%s".formatted(direct.getRawUserInfo(), port(pooler), direct.getPath());
    }

    private static int port(String pooler) {
        return Integer.parseInt(System.getenv("PGBOUNCER_" + pooler + "_PORT"));
    }

    private static String run(int status, String url, String... arguments) {
        StringWriter said = new StringWriter();
        PrintWriter out = new PrintWriter(said);
        assertThat(Main.run(new Settings(Map.of("DATABASE_URL", url)), out, out, arguments))
                .as(said.toString())
                .isEqualTo(status);
        return said.toString();
    }
}
