package dev.studyhall.app;

import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.group.Post;
import dev.studyhall.core.group.PostTable;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.Delivery;
import dev.studyhall.platform.delivery.DeliveryTable;
import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.jobs.TaskKind;
import dev.studyhall.platform.jobs.TaskTable;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.LongStream;

/** The meters that are read from the database, so that no use case or click has to feed them. */
public final class TaskMetrics {
    private final Context context;
    private final Timer lag;
    private final Counter delivered;
    private final Counter undelivered;
    private final Counter inDoubt;
    private final Counter retries;
    private final Counter crashes;

    public TaskMetrics(Context context, MeterRegistry meters) {
        this.context = context;
        lag = Timer.builder("studyhall.delivery.lag")
                .description("From a question's posting time to its arrival")
                .serviceLevelObjectives(LongStream.of(2, 5, 10, 30, 60, 300, 3_600)
                        .mapToObj(Duration::ofSeconds)
                        .toArray(Duration[]::new))
                .register(meters);
        delivered = meters.counter("studyhall.deliveries");
        undelivered = meters.counter("studyhall.delivery.failures", "outcome", "dropped");
        inDoubt = meters.counter("studyhall.delivery.failures", "outcome", "in_doubt");
        retries = meters.counter("studyhall.delivery.failures", "outcome", "retried");
        crashes = meters.counter("studyhall.task.failures");
        gauge(
                meters,
                "studyhall.tasks.set.aside",
                tx -> new TaskTable(tx).setAside().size());
        gauge(meters, "studyhall.answers", tx -> new AnswerTable(tx).countAll());
        gauge(
                meters,
                "studyhall.tasks.overdue.seconds",
                tx -> new TaskTable(tx)
                        .earliest()
                        .map(due ->
                                Math.max(0, Duration.between(due, context.now()).toSeconds()))
                        .orElse(0L));
    }

    public TaskKind measured(TaskKind kind) {
        return new TaskKind(kind.name(), kind.holdsConnection(), measured(kind.name(), kind.work()));
    }

    private TaskKind.Work measured(String name, TaskKind.Work work) {
        return (subject, dueAt) -> {
            try {
                return name.equals(Outbox.DELIVER) ? deliver(work, subject, dueAt) : work.run(subject, dueAt);
            } catch (RuntimeException failure) {
                crashes.increment();
                throw failure;
            }
        };
    }

    private Optional<Instant> deliver(TaskKind.Work work, String subject, Instant dueAt) {
        UUID id = UUID.fromString(subject);
        int attempts = context.database()
                .get(tx -> new DeliveryTable(tx).find(id))
                .map(Delivery::attempts)
                .orElse(0);
        Optional<Instant> again = work.run(subject, dueAt);
        context.database()
                .run(tx -> new DeliveryTable(tx).find(id).ifPresent(delivery -> {
                    if (again.isEmpty()) {
                        ended(tx, delivery, dueAt);
                    } else if (delivery.attempts() > attempts) {
                        retries.increment();
                    }
                }));
        return again;
    }

    /** One that was dropped untried was no longer wanted, unless its time ran out. */
    private void ended(Tx tx, Delivery delivery, Instant dueAt) {
        if (delivery.state() == Delivery.State.DELIVERED) {
            delivered.increment();
            // A post's delivery shares its id.
            new PostTable(tx).find(delivery.workspace(), delivery.id()).ifPresent(post -> recordLag(tx, post, dueAt));
        } else if (delivery.state() == Delivery.State.IN_DOUBT) {
            inDoubt.increment();
        } else if (delivery.attempts() > 0 || !context.now().isBefore(delivery.expiresAt())) {
            undelivered.increment();
        }
    }

    private void recordLag(Tx tx, Post post, Instant dueAt) {
        Instant slot = new GroupTable(tx)
                .get(post.groupId())
                .schedule()
                .firstFrom(post.date())
                .at();
        lag.record(Duration.between(post.scheduled() && slot.isBefore(dueAt) ? slot : dueAt, context.now()));
    }

    private void gauge(MeterRegistry meters, String name, Function<Tx, Number> query) {
        Gauge.builder(name, () -> context.database().get(query)).register(meters);
    }
}
