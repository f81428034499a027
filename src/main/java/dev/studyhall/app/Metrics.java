package dev.studyhall.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.studyhall.platform.slack.transport.HttpReply;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Prometheus metrics behind a bearer token. Without one, every meter does nothing. No label names a workspace or a member. */
final class Metrics implements AutoCloseable {
    private final byte[] token;
    private final MeterRegistry registry;
    private final Timer acknowledgements;

    Metrics(@Nullable String token) {
        this.token = token == null ? new byte[0] : token.getBytes(UTF_8);
        this.registry =
                token == null ? new CompositeMeterRegistry() : new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        this.acknowledgements = Timer.builder("studyhall.ack")
                .description("From a request's arrival to its acknowledgement")
                .serviceLevelObjectives(LongStream.of(10, 25, 50, 100, 250, 500, 1_000, 2_000, 3_000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(registry);
        if (isOn()) {
            new JvmMemoryMetrics().bindTo(registry);
        }
    }

    boolean isOn() {
        return token.length > 0;
    }

    MeterRegistry registry() {
        return registry;
    }

    Timer acknowledgements() {
        return acknowledgements;
    }

    HttpReply scrape(@Nullable String authorization) {
        if (!(registry instanceof PrometheusMeterRegistry prometheus)) {
            return Endpoints.NOT_FOUND;
        }
        String[] given = String.valueOf(authorization).split(" +", 2);
        // The time that this takes depends only on the length of its first argument.
        return given.length == 2
                        && given[0].equalsIgnoreCase("Bearer")
                        && MessageDigest.isEqual(given[1].getBytes(UTF_8), token)
                ? new HttpReply(200, "text/plain; version=0.0.4; charset=utf-8", prometheus.scrape())
                : HttpReply.text(401, "Send STUDYHALL_METRICS_TOKEN as a bearer token.")
                        .with("WWW-Authenticate", "Bearer");
    }

    @Override
    public void close() {
        registry.close();
    }
}
