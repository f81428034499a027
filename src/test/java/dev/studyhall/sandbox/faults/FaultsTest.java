package dev.studyhall.sandbox.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.studyhall.sandbox.Call;
import dev.studyhall.sandbox.SandboxFixture;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class FaultsTest extends SandboxFixture {
    private static final String POST = "chat.postMessage";

    static Stream<Arguments> faults() {
        return Stream.of(
                fault("ratelimited", faults -> faults.rateLimit(POST, 1, Duration.ofSeconds(7)), "429", 0),
                fault("fatal_error", faults -> faults.fail(POST, 1, "fatal_error"), "200", 0),
                fault("http_503", faults -> faults.serverError(POST, 1, 503, false), "503", 0),
                fault("http_500", faults -> faults.serverError(POST, 1, 500, true), "500", 1),
                fault("reply_dropped", faults -> faults.dropReply(POST, 1), "cut", 1),
                fault("request_dropped", faults -> faults.dropRequest(POST, 1), "cut", 0));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void aFaultStrikesAsOftenAsOrdered(String error, Consumer<Faults> order, String status, int posted) {
        order.accept(slack.faults());

        assertThat(status()).isEqualTo(status);
        assertThat(study.messages()).hasSize(posted);
        assertThat(status()).isEqualTo("200");
        assertThat(slack.calls()).extracting(Call::error).containsExactly(error, null);
        assertThat(slack.violations()).isEmpty();
    }

    @Test
    void aChannelTakesOnePostASecond() {
        slack.faults().enforceRateLimits();
        assertThat(status()).isEqualTo("200");
        pass(Duration.ofMillis(999));
        assertThat(attempt().headers().firstValue("Retry-After")).contains("1");
        pass(Duration.ofMillis(1));
        assertThat(status()).isEqualTo("200");
    }

    @ParameterizedTest
    @CsvSource({"conversations.history, 50", "views.open, 100"})
    void aTierAllowsItsCallsEachMinute(String method, int calls) {
        RateLimits limits = new RateLimits(Clock.fixed(Instant.EPOCH, ZoneOffset.UTC));
        for (int i = 0; i < calls; i++) {
            assertThat(limits.admit(method, "")).isEmpty();
        }
        assertThat(limits.admit(method, "")).contains(Duration.ofMinutes(1));
    }

    @Test
    void restrictedHistoryGivesFifteenMessagesOnceAMinute() {
        study.inviteBot();
        IntStream.range(0, 16).forEach(i -> ada.say(study, "hi"));
        slack.faults().restrictHistory();

        assertThat(call("conversations.history", study, "'limit':200").path("messages"))
                .hasSize(15);
        assertThat(outcome(call("conversations.history", study, ""))).isEqualTo("ratelimited");
        pass(Duration.ofMinutes(1));
        assertThat(outcome(call("conversations.history", study, ""))).isEqualTo("ok");
    }

    @Test
    void latencyAndDelayAddUp() {
        slack.faults().latency(Duration.ofMillis(20));
        slack.faults().delay(POST, 1, Duration.ofMillis(30));

        assertThat(slack.faults().nextDelay(POST)).hasMillis(50);
        assertThat(slack.faults().nextDelay(POST)).hasMillis(20);
        assertThat(status()).isEqualTo("200");
        slack.faults().clear();
        assertThat(slack.faults().nextDelay(POST)).isZero();
    }

    private static Arguments fault(String error, Consumer<Faults> order, String status, int posted) {
        return arguments(error, order, status, posted);
    }

    private HttpResponse<String> attempt() {
        return send(slack.apiUrl() + POST, "{'channel':'" + study.id() + "','text':'hi'}");
    }

    private String status() {
        try {
            return Integer.toString(attempt().statusCode());
        } catch (UncheckedIOException e) {
            return "cut";
        }
    }
}
