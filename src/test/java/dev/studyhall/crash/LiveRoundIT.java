package dev.studyhall.crash;

import static dev.studyhall.app.ServedJar.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.ServedJar;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfEnvironmentVariable;
import org.junit.jupiter.api.extension.RegisterExtension;

@DisabledIfEnvironmentVariable(named = "DATABASE_URL", matches = ".+", disabledReason = "It runs the embedded server")
class LiveRoundIT {
    @RegisterExtension
    final Site site = new Site();

    @Test
    void aRoundGoesOnAfterAKillWithItsAnswersAndItsTime() throws Exception {
        ServedJar bot = site.start(ServedJar.Transport.HTTP);
        Channel channel = site.scheduledChannels(1).get(0);
        site.ada.type(channel, "/quiz live 1 10s");
        await("the lobby", () -> !channel.messages().isEmpty());
        Message lobby = channel.messages().get(0);
        site.ada.click(lobby, "Start");
        await("the counter", () -> channel.thread(lobby).size() == 2);
        Message question = channel.thread(lobby).get(0);
        answer(channel, question);

        bot.kill();
        Instant killed = Instant.now();
        await(
                "the first deadline to pass",
                () -> Instant.now().isAfter(question.postedAt().plusSeconds(11)));
        site.start(ServedJar.Transport.HTTP);
        Instant back = Instant.now();
        await("the podium", () -> channel.messages().get(0).buttons().contains("My result"));

        Duration left = Duration.between(killed, question.postedAt().plusSeconds(10));
        assertThat(channel.thread(lobby))
                .filteredOn(message -> message.buttons().contains("A"))
                .hasSize(1);
        assertThat(channel.thread(lobby))
                .filteredOn(message -> message.text().contains("the answer is"))
                .singleElement()
                .satisfies(reveal -> {
                    assertThat(reveal.text()).contains("1 answered");
                    assertThat(reveal.postedAt()).isAfter(back.plus(left));
                });
        assertThat(channel.messages()).hasSize(1);
    }

    private void answer(Channel channel, Message question) {
        site.ada.reload();
        site.ada.click(question, "A");
        await("a reply", () -> !site.ada.ephemerals(channel).isEmpty());
        Message reply = site.ada.ephemerals(channel).get(0);
        if (reply.buttons().contains("Submit")) {
            site.ada.tick(
                    reply,
                    reply.text().contains("Choose THREE") ? new String[] {"A", "B", "C"} : new String[] {"A", "B"});
            site.ada.click(reply, "Submit");
        }
        await("the confirmation", () -> site.ada.ephemerals(channel).toString().contains("is saved"));
    }
}
