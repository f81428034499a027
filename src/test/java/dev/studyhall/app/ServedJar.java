package dev.studyhall.app;

import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Sandbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The packaged jar running {@code serve} with the launcher's flags, from another folder, against a sandbox. */
public final class ServedJar implements AutoCloseable {
    public enum Transport {
        SOCKET,
        HTTP
    }

    /** For a busy machine. Nothing waits this long when all is well. */
    public static final Duration PATIENCE = Duration.ofMinutes(3);

    private static final Pattern RUNNING = Pattern.compile("is running .* at (http\\S+)\\R");

    private final Process process;
    private final Path log;
    private final URI address;

    /** Returns once the program has announced its address. */
    public ServedJar(Path folder, Map<String, String> settings, List<String> arguments) throws IOException {
        log = Files.createTempFile(folder, "serve", ".log");
        process = java(folder, settings, arguments).redirectOutput(log.toFile()).start();
        Matcher announced = RUNNING.matcher("");
        try {
            await("serve to start", () -> announced.reset(log()).find() || !process.isAlive());
            if (!process.isAlive()) {
                throw new AssertionError("serve did not start:\n" + log());
            }
        } catch (AssertionError failure) {
            close();
            throw failure;
        }
        address = URI.create(announced.group(1));
    }

    /** One workspace's bot on the folder's embedded database, with the sandbox delivering to it. */
    public static ServedJar start(Path folder, Sandbox slack, Transport transport) throws IOException {
        return start(built(), folder, slack, transport);
    }

    public static ServedJar start(Path jar, Path folder, Sandbox slack, Transport transport) throws IOException {
        ServedJar bot = new ServedJar(folder, settings(slack, transport), List.of("-jar", jar.toString(), "serve"));
        if (transport == Transport.SOCKET) {
            slack.awaitSocket(PATIENCE);
        } else {
            slack.deliverOverHttp(bot.events());
        }
        return bot;
    }

    public static Path built() {
        return Path.of(System.getProperty("studyhall.jar")).toAbsolutePath();
    }

    public static List<String> command(String... words) {
        List<String> arguments = new ArrayList<>(List.of("-jar", built().toString()));
        arguments.addAll(List.of(words));
        return arguments;
    }

    public static Map<String, String> settings(Sandbox slack, Transport transport) {
        Map<String, String> settings =
                new HashMap<>(Map.of("SLACK_API_URL", slack.apiUrl(), "SLACK_BOT_TOKEN", slack.botToken()));
        settings.putAll(
                transport == Transport.SOCKET
                        ? Map.of("SLACK_APP_TOKEN", slack.appToken())
                        : Map.of("SLACK_SIGNING_SECRET", slack.signingSecret()));
        return settings;
    }

    /** The flags are read from the launcher, so that the two cannot drift apart. */
    public static ProcessBuilder java(Path folder, Map<String, String> settings, List<String> arguments)
            throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        String launcher = Files.readString(Path.of("studyhall"));
        Arrays.stream(launcher.substring(launcher.indexOf("exec \"$java\"")).split("\\s+"))
                .filter(word -> word.matches("-[XD].*"))
                .forEach(command::add);
        command.addAll(arguments);
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> name.matches("SLACK_.*|STUDYHALL_.*|DATABASE_URL"));
        environment.putAll(Map.of("STUDYHALL_DATA", folder.resolve("data").toString(), "PORT", "0"));
        environment.putAll(settings);
        return builder;
    }

    /** Sets a channel up, and returns an extra question that one tap answers. */
    public static Message singleAnswerPost(Sandbox slack, Person organiser, Channel channel) {
        organiser.type(channel, "/quiz setup pmle");
        slack.await(PATIENCE, () -> !organiser.ephemerals(channel).isEmpty());
        while (true) {
            Message post = extraPost(slack, organiser, channel);
            if (!post.text().matches("(?s).*Choose (TWO|THREE|FOUR).*")) {
                return post;
            }
        }
    }

    public static Message extraPost(Sandbox slack, Person organiser, Channel channel) {
        int index = channel.messages().size();
        organiser.type(channel, "/quiz now");
        slack.await(PATIENCE, () -> channel.messages().size() > index);
        return channel.messages().get(index);
    }

    /** For what the sandbox gives no signal of. */
    public static void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("Waited " + PATIENCE + " for " + what);
            }
            LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
        }
    }

    public URI address() {
        return address;
    }

    public URI events() {
        return address.resolve("/slack/events");
    }

    public ProcessHandle process() {
        return process.toHandle();
    }

    public String log() {
        try {
            return Files.readString(log);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** Sends SIGTERM, and fails if that does not end it. */
    @Override
    public void close() {
        process.destroy();
        process.onExit()
                .completeOnTimeout(process, PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
        if (process.isAlive()) {
            kill();
            throw new AssertionError("SIGTERM did not stop the bot:\n" + log());
        }
    }
}
