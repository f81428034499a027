package dev.studyhall.app;

import static java.util.Objects.requireNonNull;

import dev.studyhall.core.question.BankSource;
import dev.studyhall.features.banks.BuiltInUpdate;
import dev.studyhall.features.install.Installations;
import dev.studyhall.features.install.Workspaces;
import dev.studyhall.features.install.slack.InstallFlow;
import dev.studyhall.features.install.slack.ManyWorkspaces;
import dev.studyhall.features.install.slack.OneWorkspace;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Database;
import dev.studyhall.platform.database.Health;
import dev.studyhall.platform.database.backup.BackupFolder;
import dev.studyhall.platform.database.postgres.Postgres;
import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.delivery.Sender;
import dev.studyhall.platform.jobs.TaskQueue;
import dev.studyhall.platform.slack.BoltApp;
import dev.studyhall.platform.slack.ServedWorkspaces;
import dev.studyhall.platform.slack.api.Installation;
import dev.studyhall.platform.slack.api.SlackApi;
import dev.studyhall.platform.slack.api.SlackDirectory;
import dev.studyhall.platform.slack.api.SlackFiles;
import dev.studyhall.platform.slack.api.SlackMessenger;
import dev.studyhall.platform.slack.api.WorkspaceApi;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.route.Presenter;
import dev.studyhall.platform.slack.transport.SocketConnection;
import dev.studyhall.platform.text.Phrase;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import org.slf4j.LoggerFactory;

/** The running bot. All wiring is here and in {@link FeatureList}. */
public final class Studyhall implements AutoCloseable {
    private static final Duration SETTLE_LIMIT = Duration.ofSeconds(60);

    private final Closeables parts = new Closeables();
    private final Context context;
    private final TaskQueue tasks;
    private final BoltApp bolt;
    private final WebServer web;
    private final String summary;

    /** Starts everything, or nothing: a {@link OperatorException} on the way closes what was opened before it. */
    public Studyhall(Settings settings, List<BankSource> banks, Clock clock, RandomGenerator random) {
        try {
            Settings.Hosting hosting = settings.servesMany() ? settings.hosting() : null;
            String botToken = hosting == null ? settings.botToken() : null;
            Settings.Transport transport = settings.transport();
            int poolSize = settings.poolSize();
            Optional<BackupFolder> backups = settings.backups();
            Renderer render = new Renderer(settings.command());
            Metrics metrics = parts.add(new Metrics(settings.metricsToken().orElse(null)));
            web = new WebServer(settings.host(), settings.port());
            parts.add(web);
            SlackApi api = parts.add(settings.slackApi());
            Installation only = botToken == null ? null : Installation.of(api, botToken);
            Postgres postgres = parts.add(settings.openPostgres());
            Database database = parts.add(new Database(postgres.dataSource(), poolSize));

            Health health = new Health(postgres.dataSource());
            context = new Context(database, clock, random);
            tasks = parts.add(new TaskQueue(context));
            Installations installations =
                    new Installations(context, new Workspaces(context, tasks, new Outbox(context, tasks)));
            Endpoints endpoints = new Endpoints(metrics);
            ServedWorkspaces served;
            if (hosting == null) {
                served = new OneWorkspace(api, installations, requireNonNull(only));
            } else {
                ManyWorkspaces many = new ManyWorkspaces(installations, hosting.cipher(), hosting.app());
                endpoints.add(new InstallFlow(hosting.app(), api, installations, many, settings.command()));
                served = many;
            }
            WorkspaceApi calls = new WorkspaceApi(api, served, clock, metrics.registry());
            SlackMessenger messenger = new SlackMessenger(calls);
            Services services = FeatureList.declare(
                    context, tasks, new SlackDirectory(calls, clock), new SlackFiles(calls), render);
            Registry registry = services.registry();
            registry.addTask(new Sender(services, messenger).task());
            DailyBackup.register(services, backups, postgres.dataSource());
            new BuiltInUpdate(services).run(banks);

            bolt = parts.add(
                    new BoltApp(calls, served, registry, render, new Presenter(calls, messenger), metrics.registry()));
            // Added again so that it stops taking requests before anything that serves them is closed.
            parts.add(web);
            if (transport.isSocket()) {
                SocketConnection socket = parts.add(bolt.overSocket(transport.secret(), metrics.acknowledgements()));
                endpoints.addReadiness(health, () -> socket.isConnected() && served.isUsable());
            } else {
                endpoints.add(bolt.overHttp(transport.secret(), clock));
                endpoints.addReadiness(health, served::isUsable);
            }
            web.start(endpoints);
            tasks.start(
                    metrics.isOn()
                            ? registry.tasks().stream()
                                    .map(new TaskMetrics(context, metrics.registry())::measured)
                                    .toList()
                            : registry.tasks());
            summary = "Studyhall is running in %s over %s, with %s, at %s%s"
                    .formatted(
                            only == null ? Phrase.count(installations.all().size(), "workspace") : only.name(),
                            transport,
                            postgres.description(),
                            web.address(),
                            hosting == null
                                    ? ""
                                    : "\nInstall it from " + hosting.app().installUrl());
        } catch (RuntimeException failure) {
            parts.close();
            throw failure;
        }
    }

    /** Worth its second only for a bot that members are about to reach. */
    public void warmUp() {
        try {
            bolt.warmUp();
            web.warmUp();
        } catch (RuntimeException failure) {
            LoggerFactory.getLogger(Studyhall.class)
                    .warn("The warm-up failed, so the first answers will be slower", failure);
        }
    }

    public String summary() {
        return summary;
    }

    public URI address() {
        return web.address();
    }

    /** Waits until every reply has been sent. */
    public void awaitReplies() {
        await(bolt::isIdle);
    }

    /** For a clock that is moved by hand: does all the work that is due, and returns when the next is. */
    public Optional<Instant> settle() {
        awaitReplies();
        await(() -> {
            boolean done = tasks.earliest().map(context.now()::isBefore).orElse(true);
            if (!done) {
                tasks.wake();
            }
            return done;
        });
        return tasks.earliest();
    }

    @Override
    public void close() {
        parts.close();
    }

    private static void await(BooleanSupplier condition) {
        long deadline = System.nanoTime() + SETTLE_LIMIT.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > deadline) {
                throw new IllegalStateException("The bot was still busy after " + SETTLE_LIMIT);
            }
            LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
        }
    }
}
