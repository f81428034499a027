package dev.studyhall.platform.slack.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.ManualClock;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CallLimiterTest {
    private final ManualClock clock = new ManualClock(Instant.parse("2027-01-04T09:00:00Z"));
    private final CallLimiter pace = new CallLimiter(clock);

    private void pass(long millis) {
        clock.jumpTo(clock.instant().plusMillis(millis));
    }

    @Test
    void aWorkspaceGetsThreeHundredPostsInAnyMinute() {
        assertThat(IntStream.range(0, 300).mapToObj(i -> pace.admit("A", "chat.postMessage")))
                .allMatch(Duration::isZero);
        pass(20_000);

        assertThat(pace.admit("A", "chat.postMessage")).hasSeconds(40);
        assertThat(pace.admit("B", "chat.postMessage")).isZero();
        assertThat(pace.admit("A", "chat.update")).isZero();
        pass(40_000);
        assertThat(pace.admit("A", "chat.postMessage")).isZero();
    }

    @Test
    void aChannelWaitsASecondFromSlacksLastReply() {
        assertThat(pace.admitPost("A", "C1")).isZero();
        pass(150);
        pace.posted("A", "C1");
        pass(900);

        assertThat(pace.admitPost("A", "C1")).hasMillis(100);
        assertThat(pace.admitPost("A", "C2")).isZero();
        pass(100);
        assertThat(pace.admitPost("A", "C1")).isZero();
    }
}
