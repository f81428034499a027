package dev.studyhall.app.cli;

import dev.studyhall.app.Settings;
import dev.studyhall.app.WebServer;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.features.install.InstallationTable;
import dev.studyhall.features.install.StoredToken;
import dev.studyhall.features.install.TokenCipher;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.database.ConnectionLimit;
import dev.studyhall.platform.database.Database;
import dev.studyhall.platform.database.Schema;
import dev.studyhall.platform.database.postgres.Postgres;
import dev.studyhall.platform.jobs.TaskTable;
import dev.studyhall.platform.slack.Manifest;
import dev.studyhall.platform.slack.api.Credentials;
import dev.studyhall.platform.slack.api.Installation;
import dev.studyhall.platform.slack.api.Result;
import dev.studyhall.platform.slack.api.SlackApi;
import dev.studyhall.platform.slack.api.Tokens;
import dev.studyhall.platform.text.Phrase;
import java.io.PrintWriter;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;

@Command(
        name = "doctor",
        description = "Check the tokens, the scopes, the database and the backups, and say how to mend each fault.")
public final class DoctorCommand implements Callable<Integer> {
    private final Settings settings;
    private final PrintWriter out;
    private int faults;

    public DoctorCommand(Settings settings, PrintWriter out) {
        this.settings = settings;
        this.out = out;
    }

    @Override
    public Integer call() {
        check("Command", settings::command);
        if (settings.servesMany()) {
            check(
                    "Install",
                    () -> settings.oauthApp().installUrl() + "; only an install can prove the client id and secret");
            check("Secret key", () -> {
                settings.cipher();
                return "well formed";
            });
            check("API address", settings::apiUrl);
        } else {
            check("Bot token", this::botToken);
        }
        check("Transport", this::transport);
        check("Port", this::port);
        check("Metrics", () -> settings.metricsToken().isPresent() ? "on" : "off");
        check("Database", this::database);
        check(
                "Backups",
                () -> settings.backups()
                        .map(folder -> UpkeepChecks.backups(folder, Instant.now()))
                        .orElse("off; STUDYHALL_BACKUPS turns daily ones on"));
        out.println(faults == 0 ? "No faults found." : Phrase.count(faults, "fault") + " found.");
        return faults == 0 ? 0 : 1;
    }

    /** Prints what was found, or the fault, and goes on either way. */
    private void check(String name, Supplier<String> check) {
        try {
            report("ok", name, check.get());
        } catch (OperatorException fault) {
            fail(name, String.valueOf(fault.getMessage()));
        }
    }

    private String botToken() {
        try (SlackApi api = settings.slackApi()) {
            Installation installation = Installation.of(api, settings.botToken());
            Manifest.SCOPES.forEach((scope, purpose) -> {
                if (!installation.scopes().contains(scope)) {
                    fail(
                            "Scopes",
                            scope + " is missing; the bot needs it to " + purpose
                                    + ". Add it under OAuth & Permissions, then reinstall the app.");
                }
            });
            if (!installation.scopes().containsAll(Manifest.HISTORY_SCOPES)) {
                report(
                        "note",
                        "Scopes",
                        "Without " + String.join(", ", Manifest.HISTORY_SCOPES)
                                + ", an organiser decides whether an unconfirmed post is sent again.");
            }
            return "installed in " + installation.name();
        }
    }

    private String transport() {
        Settings.Transport transport = settings.transport();
        if (transport.isSocket()) {
            try (SlackApi api = settings.slackApi()) {
                Tokens.socketUrl(api, transport.secret());
            }
            return "Socket Mode; Slack accepts the app token";
        }
        return "HTTP; only a request from Slack can prove the signing secret";
    }

    /** A busy port is no fault: the bot itself may be running. */
    private String port() {
        int port = settings.port();
        String host = settings.host();
        try {
            new WebServer(host, port).close();
        } catch (OperatorException busy) {
            report(
                    "note",
                    "Port",
                    "serve could not listen there now. Unless Studyhall is running already, set PORT or STUDYHALL_HOST.");
        }
        return Integer.toString(port);
    }

    private String database() {
        settings.embeddedFolder().ifPresent(folder -> check("Disk", () -> UpkeepChecks.disk(folder)));
        try (Postgres postgres = settings.openPostgres()) {
            boolean current = Schema.isCurrent(postgres.dataSource());
            if (current) {
                Database.inspect(postgres.dataSource(), tx -> new GroupTable(tx).problems())
                        .forEach(this::failChannel);
            }
            check("Connections", () -> connections(ConnectionLimit.of(postgres.dataSource())));
            if (current) {
                check("Writing", () -> UpkeepChecks.writing(postgres.dataSource()));
                check(
                        "Tasks",
                        () -> UpkeepChecks.tasks(
                                Database.inspect(postgres.dataSource(), tx -> new TaskTable(tx).setAside())));
            }
            if (settings.servesMany()) {
                List<StoredToken> grants = Database.inspect(
                        postgres.dataSource(),
                        tx -> new InstallationTable(tx).exists() ? new InstallationTable(tx).all() : List.of());
                if (!grants.isEmpty()) {
                    check("Workspaces", () -> workspaces(grants));
                }
            }
            return postgres.description() + (current ? "" : "; serve will bring its tables up to date");
        }
    }

    /** Too large a pool is no fault: the bot works with what it gets. */
    private String connections(ConnectionLimit limit) {
        int pool = settings.poolSize();
        if (pool > limit.largestPool()) {
            String remedy = limit.largestPool() < Settings.SMALLEST_POOL
                    ? "Raise the server's limit."
                    : "Set DATABASE_POOL_SIZE to " + limit.largestPool() + " or less.";
            report("note", "Connections", "The bot would leave too few for backup and other commands. " + remedy);
        }
        return "a pool of " + pool + "; the server allows " + Phrase.count(limit.allowed(), "connection");
    }

    private String workspaces(List<StoredToken> grants) {
        TokenCipher cipher = settings.cipher();
        cipher.complaint(grants).ifPresent(complaint -> fail("Secret key", complaint));
        int working = 0;
        try (SlackApi api = settings.slackApi()) {
            for (StoredToken grant : grants) {
                working += works(api, grant, cipher) ? 1 : 0;
            }
        }
        return working + " of " + grants.size() + " have a working token";
    }

    /** What ails one workspace is no fault of the host's, and only that workspace can mend it. */
    private boolean works(SlackApi api, StoredToken grant, TokenCipher cipher) {
        String name = "Workspace " + grant.workspace();
        String fix = " It must install the app again.";
        Credentials.Bot bot = cipher.open(grant).orElse(null);
        if (bot == null) {
            if (grant.sealedToken() == null) {
                report("note", name, "Its token came from SLACK_BOT_TOKEN." + fix);
            }
            return false;
        }
        Result<Installation> result = Installation.ask(api, bot.token());
        Installation installation = result.ok().orElse(null);
        if (installation == null) {
            report("note", name, "Slack refuses its token (" + Tokens.refusal(result.failure()) + ")." + fix);
            return false;
        }
        List<String> missing = Manifest.scopes(false).stream()
                .filter(scope -> !installation.scopes().contains(scope))
                .toList();
        if (!missing.isEmpty()) {
            report("note", name, "It has not granted " + String.join(", ", missing) + "." + fix);
        }
        return true;
    }

    private void failChannel(String channel, String error) {
        fail(
                "Channel " + channel,
                "Slack refused its last question (" + error + "). Type " + settings.command()
                        + " status there for the fix.");
    }

    private void fail(String name, String message) {
        faults++;
        report("FAULT", name, message);
    }

    private void report(String verdict, String name, String message) {
        out.println("%-5s %s: %s".formatted(verdict, name, message.replace("\n", "\n      ")));
    }
}
