package dev.studyhall.platform.delivery;

import static java.util.Objects.requireNonNull;

import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.chart.Chart;
import dev.studyhall.platform.database.WorkspaceTable;
import dev.studyhall.platform.slack.blocks.Card;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One attempt at a delivery. Slack has no idempotency key, so each post is recorded before it is made, and one that got
 * no clear reply is repeated only after the history has shown that it did not arrive.
 */
public final class DeliveryAttempt {
    private static final Logger LOG = LoggerFactory.getLogger(DeliveryAttempt.class);

    /** How long a request that we gave up on may still take effect at Slack. */
    private static final Duration SETTLING = Duration.ofSeconds(30);

    /** Slack's clock stamps the messages, and ours may be ahead of it. */
    private static final Duration CLOCK_SKEW = Duration.ofMinutes(5);

    private static final Duration FIRST_BACK_OFF = Duration.ofSeconds(2);
    private static final int MAX_DOUBLINGS = 7;

    /** With the back-off, these attempts outlast the six minutes in which Slack retries {@code channel_id_changed}. */
    private static final int ATTEMPTS_AT_A_LOST_CHANNEL = 8;

    private static final Duration WAIT_FOR_A_LOST_CHANNEL = Duration.ofMinutes(8);
    private static final Set<String> UNEDITABLE = Set.of("edit_window_closed", "cant_update_message");
    private static final Duration WAIT_FOR_ACCESS = Duration.ofHours(1);

    private final Services services;
    private final Context context;
    private final Messenger messenger;
    private final MessageSpec spec;
    private final Instant dueAt;
    private final Runnable countCall;
    private Delivery delivery;

    /** @param countCall counts a call to Slack against the rate limit */
    DeliveryAttempt(
            Services services,
            Messenger messenger,
            Delivery delivery,
            MessageSpec spec,
            Instant dueAt,
            Runnable countCall) {
        this.services = services;
        this.context = services.context();
        this.messenger = messenger;
        this.delivery = delivery;
        this.spec = spec;
        this.dueAt = dueAt;
        this.countCall = countCall;
    }

    Optional<Instant> run() {
        return nextStep().take(this);
    }

    void postpone() {
        change(spec::postponed);
    }

    Optional<Instant> drop() {
        change(Sending::drop);
        return Optional.empty();
    }

    Optional<Instant> send(Messenger.Address to, Card card) {
        countCall.run();
        return post(to, card);
    }

    /** A file carries no mark to find it by, so it gets one attempt and counts as over before that begins. */
    Optional<Instant> upload(Messenger.Address to, Chart chart) {
        countCall.run();
        if (read(Sending::drop) && messenger.upload(to, chart)) {
            context.database().run(tx -> new DeliveryTable(tx).setDelivered(delivery.id(), null));
        }
        return Optional.empty();
    }

    /** Doing this twice does no harm, so it is simply repeated until it has worked with what holds now. */
    Optional<Instant> rewrite(Step.Rewrite rewrite) {
        countCall.run();
        Messenger.Outcome outcome = messenger.rewrite(rewrite.in(), rewrite.messageTs(), rewrite.card());
        if (outcome.kind() == Messenger.Kind.ABSENT) {
            return after(SETTLING, outcome.retryAfter());
        }
        if (!rewrite.equals(nextStep())) {
            return Optional.of(context.now());
        }
        if (outcome.isLostAccess()) {
            return after(WAIT_FOR_ACCESS, Duration.ZERO);
        }
        // Only replies hold a key. One that must stay wrong is followed by one that is right.
        if (UNEDITABLE.contains(outcome.error()) && rewrite.in().threadTs() != null) {
            return post(rewrite.in(), rewrite.card());
        }
        return record(outcome, sending -> spec.refused(sending, outcome));
    }

    /** Doing this twice does no harm either, so no attempt is recorded. */
    Optional<Instant> delete(Deletion deletion) {
        Member member = new Member(delivery.workspace(), deletion.member());
        Messenger.Unfinished left = isTooOld()
                ? null
                : messenger
                        .deleteDirect(member, deletion.messageTs(), deletion.until())
                        .orElse(null);
        if (left == null) {
            // It is the last row that names the member.
            context.database().run(tx -> new DeliveryTable(tx).delete(delivery.id()));
            return Optional.empty();
        }
        Deletion rest = new Deletion(member.id(), left.messageTs(), deletion.until());
        context.database().run(tx -> new DeliveryTable(tx).setSpec(delivery.id(), rest));
        return Optional.of(context.now().plus(SETTLING).plus(left.retryAfter()));
    }

    /** For a post that got no clear reply. */
    Optional<Instant> lookInHistory() {
        Instant attemptedAt = requireNonNull(delivery.attemptedAt());
        if (context.now().isBefore(attemptedAt.plus(SETTLING))) {
            return Optional.of(attemptedAt.plus(SETTLING));
        }
        Messenger.Address address = read(spec::address);
        Messenger.Outcome outcome = messenger.find(address, delivery.id(), attemptedAt.minus(CLOCK_SKEW));
        if (isLostChannel(outcome, address) && context.now().isBefore(attemptedAt.plus(WAIT_FOR_A_LOST_CHANNEL))) {
            return after(SETTLING, Duration.ZERO);
        }
        boolean hopeless = outcome.kind() == Messenger.Kind.UNKNOWN && isTooOld();
        return record(hopeless ? Messenger.Outcome.refused("timed_out") : outcome, sending -> {
            if (new DeliveryTable(sending.tx())
                    .move(delivery, Delivery.State.IN_DOUBT)
                    .isPresent()) {
                spec.inDoubt(sending);
            }
        });
    }

    private Step nextStep() {
        return read(sending -> isTooOld()
                        || new WorkspaceTable(sending.tx())
                                .uninstalledAt(delivery.workspace())
                                .isPresent()
                ? spec.expired(sending)
                : spec.step(sending));
    }

    private Optional<Instant> post(Messenger.Address to, Card card) {
        Optional<Delivery> begun =
                context.database().get(tx -> new DeliveryTable(tx).beginAttempt(delivery, context.now()));
        if (begun.isEmpty()) {
            return Optional.empty();
        }
        delivery = begun.get();
        Messenger.Outcome outcome = messenger.send(to, delivery.id(), card);
        boolean mayHaveMoved = isLostChannel(outcome, to) && delivery.attempts() <= ATTEMPTS_AT_A_LOST_CHANNEL;
        return record(
                mayHaveMoved ? Messenger.Outcome.absent(Duration.ZERO) : outcome,
                sending -> spec.refused(sending, outcome));
    }

    private Optional<Instant> record(Messenger.Outcome outcome, Consumer<Sending> ifRefused) {
        return switch (outcome.kind()) {
            case ARRIVED -> {
                change(sending -> spec.arrived(sending, outcome.messageTs()));
                yield Optional.empty();
            }
            case REFUSED -> {
                LOG.warn("Delivery {} ended with {}", delivery.id(), outcome.error());
                change(ifRefused);
                yield Optional.empty();
            }
            case ABSENT -> {
                context.database().run(tx -> new DeliveryTable(tx).move(delivery, Delivery.State.PENDING));
                Duration backOff = FIRST_BACK_OFF.multipliedBy(1L << Math.min(delivery.attempts() - 1, MAX_DOUBLINGS));
                // A wait that is known needs no back-off, which would keep a channel's messages colliding in step.
                yield after(outcome.retryAfter().isZero() ? backOff : Duration.ZERO, outcome.retryAfter());
            }
            case UNKNOWN -> after(SETTLING, outcome.retryAfter());
        };
    }

    /** Slack says the same of a private channel that the bot has left and of one that has a new id. */
    private static boolean isLostChannel(Messenger.Outcome outcome, Messenger.Address address) {
        return !address.direct() && outcome.error().equals("channel_not_found");
    }

    private boolean isTooOld() {
        return !context.now().isBefore(delivery.expiresAt());
    }

    private <T> T read(Function<Sending, T> work) {
        return context.database()
                .get(tx -> work.apply(new Sending(services, tx, delivery, spec, dueAt, context.now())));
    }

    private void change(Consumer<Sending> work) {
        context.database().run(tx -> work.accept(new Sending(services, tx, delivery, spec, dueAt, context.now())));
    }

    private Optional<Instant> after(Duration ours, Duration slacks) {
        return Optional.of(context.now().plus(ours.compareTo(slacks) > 0 ? ours : slacks));
    }
}
