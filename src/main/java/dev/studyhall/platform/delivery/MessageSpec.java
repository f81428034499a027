package dev.studyhall.platform.delivery;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a message is about. It is a record with {@link StoredAs}, whose components are stored under their names, and it
 * is worded only when it is sent.
 */
public interface MessageSpec {
    /** Marks the messages whose deliveries are never pruned. */
    interface Kept extends MessageSpec {}

    static String kindOf(Class<? extends MessageSpec> type) {
        return requireNonNull(type.getAnnotation(StoredAs.class)).value();
    }

    /** Whether it is due, and what it says. */
    Step step(Sending sending);

    Messenger.Address address(Sending sending);

    /** Of two messages with the same key, only the first is delivered. */
    default Optional<String> once() {
        return Optional.empty();
    }

    /** The member whose direct messages it goes to. */
    default @Nullable String recipient() {
        return null;
    }

    default MessagePriority priority() {
        return MessagePriority.PERSONAL;
    }

    /** What people call it. */
    default String label() {
        return "message";
    }

    /** Its step once it is too old, or its workspace has uninstalled the app. */
    default Step expired(Sending sending) {
        return Step.drop();
    }

    /** It has to wait for its turn under the rate limit. */
    default void postponed(Sending sending) {}

    /** What follows it once it is in Slack. Each comes apart, so none holds it up. */
    default List<MessageSpec> followUps(Sending sending, String messageTs) {
        return List.of();
    }

    default void arrived(Sending sending, String messageTs) {
        if (new DeliveryTable(sending.tx()).setDelivered(sending.delivery().id(), messageTs)) {
            sending.services().outbox().addFollowUps(sending.tx(), sending.delivery(), followUps(sending, messageTs));
        }
    }

    /** Slack will not take it until somebody changes something. */
    default void refused(Sending sending, Messenger.Outcome refusal) {
        sending.drop();
    }

    default void dropped(Sending sending) {}

    /** It may or may not be in Slack, and only a person can tell. */
    default void inDoubt(Sending sending) {}
}
