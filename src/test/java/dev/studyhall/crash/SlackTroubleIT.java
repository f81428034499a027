package dev.studyhall.crash;

import static dev.studyhall.app.ServedJar.PATIENCE;
import static dev.studyhall.app.ServedJar.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.PostingTime;
import dev.studyhall.app.ServedJar;
import dev.studyhall.sandbox.Call;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.faults.Faults;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfEnvironmentVariable;
import org.junit.jupiter.api.extension.RegisterExtension;

/** All of Slack's faults strike at once, so that the bot's waits after each of them overlap. */
@DisabledIfEnvironmentVariable(named = "DATABASE_URL", matches = ".+", disabledReason = "It runs the embedded server")
class SlackTroubleIT {
    private static final String POST = "chat.postMessage";
    private static final String MODAL = "views.open";

    /** Longer than the bot waits for any reply. Slack does the work afterwards all the same. */
    private static final Duration HANG = Duration.ofSeconds(15);

    @RegisterExtension
    final Site site = new Site();

    @Test
    void eachChannelGetsOnePostAndEachAnswerIsKept() throws Exception {
        site.start(ServedJar.Transport.SOCKET);
        List<Channel> channels = site.scheduledChannels(8);
        Faults faults = site.slack.faults();
        Burst burst = new Burst(site);
        site.slack.clearLog();
        faults.rateLimit(POST, 2, Duration.ofSeconds(3));
        faults.serverError(POST, 1, 503, false);
        faults.serverError(POST, 1, 500, true);
        faults.dropReply(POST, 1);
        faults.dropRequest(POST, 1);
        faults.delay(POST, 1, HANG);
        faults.delay(MODAL, 20, HANG);
        faults.serverError(MODAL, 20, 502, false);
        faults.rateLimit(MODAL, 1, Duration.ofSeconds(2));
        faults.serverError("apps.connections.open", 1, 503, false);
        site.sql(sql -> {
            PostingTime.bringForward(sql, Instant.now());
            return null;
        });

        burst.run(site.slack::dropSockets);

        await(
                "every breakdown",
                () -> burst.acknowledged.stream().allMatch(member -> burst.wasTold(member, "You picked")));
        site.slack.await(
                PATIENCE,
                () -> channels.stream()
                        .noneMatch(channel -> PostingTime.dailyPosts(channel).isEmpty()));
        site.sql(sql -> {
            await("every post to be confirmed", () -> PostingTime.unsettled(sql) == 0);
            return null;
        });
        assertThat(channels)
                .allSatisfy(
                        channel -> assertThat(PostingTime.dailyPosts(channel)).hasSize(1));
        assertThat(site.slack.calls())
                .filteredOn(call -> call.method().equals(POST))
                .extracting(Call::error)
                .contains("ratelimited", "http_503", "http_500", "reply_dropped", "request_dropped");
        site.slack.awaitSocket(PATIENCE);
        burst.assertRecoveredWithFirstAnswersOf(burst.acknowledged);
    }
}
