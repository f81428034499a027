package dev.studyhall.app.demo;

import dev.studyhall.app.Closeables;
import dev.studyhall.app.ManualClock;
import dev.studyhall.app.Settings;
import dev.studyhall.app.Studyhall;
import dev.studyhall.app.WebServer;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.BankSource;
import dev.studyhall.formats.BuiltInBanks;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.slack.Manifest;
import dev.studyhall.sandbox.Sandbox;
import dev.studyhall.sandbox.preview.Preview;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.io.FileUtils;

/** The real bot, the sandbox, a sample group and the page. It never sees the environment, so nothing real is in reach. */
public final class Demo implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final long SEED = 1;

    private final Closeables parts = new Closeables();
    private final WebServer web;
    private final Sandbox slack;

    /**
     * Starts everything, or nothing. The same day and banks give the same history.
     *
     * @param checkpoint runs between the slow steps, and abandons the start by throwing
     */
    public Demo(int port, LocalDate today, Runnable checkpoint) {
        try {
            web = parts.add(listen(port));
            Path folder = throwAwayFolder();
            parts.<AutoCloseable>add(() -> FileUtils.deleteDirectory(folder.toFile()));
            ManualClock clock = new ManualClock(SampleGroup.founding(today));
            slack = parts.add(Sandbox.start(clock));
            slack.install(Manifest.of("/quiz", true, null));
            // Read while PostgreSQL is being set up, which keeps only one core busy.
            List<CompletableFuture<Bank>> banks = BuiltInBanks.sources().stream()
                    .map(source -> CompletableFuture.supplyAsync(source.contents()))
                    .toList();
            List<BankSource> sources =
                    banks.stream().map(bank -> new BankSource(null, bank::join)).toList();
            checkpoint.run();
            Studyhall bot = parts.add(new Studyhall(settings(slack, folder), sources, clock, new Random(SEED)));
            slack.awaitSocket(Duration.ofSeconds(30));
            SampleGroup group = new SampleGroup(
                    slack,
                    bot,
                    clock,
                    new AnswerKey(banks.stream().map(CompletableFuture::join).toList()),
                    new Random(SEED));
            group.makeHistory(checkpoint);
            // Added again so that it stops taking gestures before the bot is closed.
            parts.add(web).start(new Preview(slack, group));
        } catch (RuntimeException failure) {
            parts.close();
            throw failure;
        }
    }

    public URI address() {
        return web.address();
    }

    public Sandbox slack() {
        return slack;
    }

    @Override
    public void close() {
        parts.close();
    }

    private static Settings settings(Sandbox slack, Path folder) {
        return new Settings(Map.of(
                "SLACK_API_URL", slack.apiUrl(),
                "SLACK_BOT_TOKEN", slack.botToken(),
                "SLACK_APP_TOKEN", slack.appToken(),
                "STUDYHALL_DATA", folder.toString(),
                "STUDYHALL_HOST", LOOPBACK,
                "PORT", "0"));
    }

    private static WebServer listen(int port) {
        try {
            return new WebServer(LOOPBACK, port);
        } catch (OperatorException taken) {
            throw new OperatorException(
                    "Port " + port + " is in use, or closed to this user. Pick another, or let the demo find one:"
                            + " PORT=0 ./studyhall demo",
                    taken);
        }
    }

    private static Path throwAwayFolder() {
        try {
            return Files.createTempDirectory("studyhall-demo-");
        } catch (IOException unwritable) {
            throw new OperatorException(
                    "The demo cannot make its folder in " + System.getProperty("java.io.tmpdir")
                            + ". Name another place with JAVA_OPTS=-Djava.io.tmpdir=FOLDER.",
                    unwritable);
        }
    }
}
