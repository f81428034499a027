package dev.studyhall.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

@DisabledIfEnvironmentVariable(named = "DATABASE_URL", matches = ".+", disabledReason = "It runs the embedded server")
class JarIT {
    @TempDir
    Path folder;

    @Test
    void aCopyOfTheJarServesAndKeepsAnAnswerThroughAKill() throws IOException {
        Path jar = Files.copy(Path.of(System.getProperty("studyhall.jar")), folder.resolve("a copy.jar"));
        try (Sandbox slack = Sandbox.start(Clock.systemUTC())) {
            Person ada = slack.addPerson("ada", ZoneId.of("Asia/Tokyo"));
            Channel channel = slack.addChannel("study", ada);
            Message post;
            try (ServedJar first = ServedJar.start(jar, folder, slack, ServedJar.Transport.SOCKET)) {
                post = ServedJar.singleAnswerPost(slack, ada, channel);
                slack.faults().expireTriggers(1);
                assertThat(ada.click(post, "B").ok()).isTrue();
                first.kill();
                assertThat(first.log()).doesNotContain(slack.botToken(), slack.appToken());
            }

            try (ServedJar second = ServedJar.start(jar, folder, slack, ServedJar.Transport.HTTP)) {
                ada.click(post, "C");
                slack.await(Duration.ofSeconds(30), () -> ada.modal().isPresent());

                assertThat(ada.modal().orElseThrow().text()).contains("You picked B", "the first answer stands");
                assertThat(second.log()).doesNotContain(slack.botToken(), slack.signingSecret(), "rehearsal failed");
            }
            assertThat(folder.resolve("data/postgres/cluster/postmaster.pid")).doesNotExist();
        }
    }
}
