package dev.studyhall.platform.database.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.studyhall.platform.database.Database;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import javax.sql.DataSource;
import org.apache.commons.io.FileUtils;
import org.postgresql.ds.PGSimpleDataSource;

/** Empty databases on one server per test JVM: the one in {@code DATABASE_URL}, or else an embedded one. */
public final class TestDatabase {
    private static final List<String> created = new ArrayList<>();
    private static String serverUrl;
    private static String migrated;

    private TestDatabase() {}

    /** The driver gives a session the JVM's zone, which the build sets; other clients get the database's. */
    public static String freshUrl() {
        return copyOf("template1");
    }

    /** With Studyhall's tables, copied from a database that was migrated once. */
    public static synchronized String migratedUrl() {
        if (migrated == null) {
            PGSimpleDataSource first = DatabaseUrl.parse(freshUrl());
            new Database(first, 1).close();
            migrated = first.getDatabaseName();
        }
        return copyOf(migrated);
    }

    private static synchronized String copyOf(String template) {
        if (serverUrl == null) {
            String external = System.getenv("DATABASE_URL");
            serverUrl = external == null || external.isBlank() ? startEmbedded() : borrow(external);
        }
        String name = "studyhall_test_" + UUID.randomUUID().toString().replace("-", "");
        PGSimpleDataSource server = DatabaseUrl.parse(serverUrl);
        Sql.run(
                server,
                "CREATE DATABASE " + name + " TEMPLATE " + template,
                "ALTER DATABASE " + name + " SET timezone = 'Asia/Kathmandu'");
        created.add(name);
        return urlOf(server, name);
    }

    /** With an owner of the same name, who is no superuser and may open only so many connections. */
    public static synchronized String freshUrlWithLimit(int connections) {
        PGSimpleDataSource server = DatabaseUrl.parse(freshUrl());
        String name = server.getDatabaseName();
        String password = UUID.randomUUID().toString();
        Sql.run(
                server,
                "CREATE ROLE %s LOGIN PASSWORD '%s' CONNECTION LIMIT %d".formatted(name, password, connections),
                "ALTER DATABASE " + name + " OWNER TO " + name);
        server.setUser(name);
        server.setPassword(password);
        return urlOf(server, name);
    }

    /** Hundreds of them would otherwise be written out to the disk, and be visited by autovacuum. */
    public static synchronized void drop(String url) {
        String name = url == null ? "" : DatabaseUrl.parse(url).getDatabaseName();
        if (created.remove(name)) {
            dropFrom(DatabaseUrl.parse(serverUrl), name);
        }
    }

    private static void dropFrom(DataSource server, String name) {
        Sql.run(server, "DROP DATABASE " + name + " (FORCE)", "DROP ROLE IF EXISTS " + name);
    }

    /** Without the checks that Studyhall makes of a server. */
    public static DataSource dataSourceOf(String url) {
        return DatabaseUrl.parse(url);
    }

    private static String urlOf(PGSimpleDataSource server, String database) {
        int query = serverUrl.lastIndexOf('?');
        boolean hasQuery = query >= 0 && serverUrl.substring(query).matches("\\?\\w+=.*");
        String password = server.getPassword() == null ? "" : ":" + encode(server.getPassword());
        return "postgres://%s%s@%s:%d/%s%s"
                .formatted(
                        encode(server.getUser()),
                        password,
                        server.getServerNames()[0],
                        server.getPortNumbers()[0],
                        database,
                        hasQuery ? serverUrl.substring(query) : "");
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    private static String borrow(String url) {
        Postgres server = Postgres.external(url);
        atExit(() -> created.forEach(name -> dropFrom(server.dataSource(), name)));
        return url.strip();
    }

    private static String startEmbedded() {
        try {
            Path data = Files.createTempDirectory("studyhall-test");
            Postgres server = Postgres.embedded(data);
            atExit(() -> {
                server.close();
                FileUtils.deleteQuietly(data.toFile());
            });
            // These databases need not survive a power cut, and flushing is most of what creating one costs.
            Sql.run(
                    server.dataSource(),
                    "ALTER SYSTEM SET fsync = off",
                    "ALTER SYSTEM SET full_page_writes = off",
                    "SELECT pg_reload_conf()");
            return urlOfEmbedded(ServerFolder.in(data));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String urlOfEmbedded(ServerFolder folder) throws IOException {
        int port = new ServerProcesses(folder).postmaster().orElseThrow().port();
        return "postgres://%s:%s@%s:%d/%s"
                .formatted(
                        DatabaseCluster.USER,
                        Files.readString(folder.passwordFile()),
                        EmbeddedServer.HOST,
                        port,
                        DatabaseCluster.DATABASE);
    }

    private static void atExit(Runnable task) {
        Runtime.getRuntime().addShutdownHook(new Thread(task));
    }
}
