package dev.studyhall.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar, as a process of its own. */
class DemoCommandIT {
    @TempDir
    Path temporary;

    private Process demo;

    @AfterEach
    void stop() throws InterruptedException {
        // Through the handle, which unlike the process leaves the streams open.
        demo.toHandle().destroy();
        demo.waitFor();
    }

    @Test
    void ignoresTheSettingsOfARealBotAndLeavesNothingBehind() throws Exception {
        try (ServerSocketChannel real = ServerSocketChannel.open()) {
            real.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                    .configureBlocking(false);
            String host = "127.0.0.1:" + real.socket().getLocalPort();
            start(Map.of(
                    "SLACK_API_URL", "http://" + host + "/api/",
                    "SLACK_BOT_TOKEN", "xoxb-real",
                    "SLACK_APP_TOKEN", "xapp-real",
                    "SLACK_CLIENT_ID", "real",
                    "SLACK_CLIENT_SECRET", "real",
                    "SLACK_SIGNING_SECRET", "real",
                    "DATABASE_URL", "postgres://real:real@" + host + "/real",
                    "STUDYHALL_DATA", temporary.resolve("real").toString(),
                    "STUDYHALL_HOST", "localhost",
                    "STUDYHALL_COMMAND", "/real"));

            String line = demo.inputReader(UTF_8).readLine();
            assertThat(line).matches("Open http://127\\.0\\.0\\.1:\\d+ .*");
            assertThat(URI.create(line.split(" ", 3)[1]).toURL().openStream())
                    .asString(UTF_8)
                    .contains("Local preview");
            assertThat(processesOfTheDemo()).isNotEmpty();
            stop();

            assertThat(real.accept()).isNull();
            assertNothingIsLeft();
        }
    }

    @Test
    void leavesNothingBehindWhenStoppedWhileStarting() throws Exception {
        start(Map.of());
        assertThat(demo.errorReader(UTF_8).readLine()).startsWith("Starting the demo");
        stop();

        assertThat(demo.inputReader(UTF_8).lines()).isEmpty();
        assertNothingIsLeft();
    }

    private void start(Map<String, String> environment) throws IOException {
        ProcessBuilder command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.io.tmpdir=" + temporary,
                "-jar",
                System.getProperty("studyhall.jar"),
                "demo");
        command.environment().remove("JAVA_TOOL_OPTIONS");
        command.environment().putAll(environment);
        command.environment().put("PORT", "0");
        demo = command.start();
    }

    private void assertNothingIsLeft() throws IOException {
        assertThat(processesOfTheDemo()).isEmpty();
        try (var left = Files.list(temporary)) {
            assertThat(left).isEmpty();
        }
    }

    private List<String> processesOfTheDemo() {
        return ProcessHandle.allProcesses()
                .flatMap(process -> process.info().commandLine().stream())
                .filter(line -> line.contains(temporary.getFileName().toString()))
                .toList();
    }
}
