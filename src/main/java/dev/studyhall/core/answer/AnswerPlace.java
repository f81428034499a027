package dev.studyhall.core.answer;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.slack.route.Origin;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** A showing as one transaction has found it, with the rules of the place where it is answered. */
public interface AnswerPlace {
    /** Each feature that asks questions declares one. */
    interface Finder {
        Optional<AnswerPlace> find(Tx tx, Member member, UUID showingId);
    }

    Showing showing();

    /** Whether every member of the workspace would find the same. */
    default boolean isShared() {
        return false;
    }

    /** Refuses a tap that may not answer it. */
    default void checkTap(Origin origin) {}

    /** The streaks of members who have just given a ranked answer. */
    default Map<String, Integer> streaks(Set<String> members, Instant now) {
        return Map.of();
    }

    /** Makes it count for nobody. Only a channel's showing can be voided. */
    default void setVoided() {
        throw MemberException.stale();
    }

    /** What stands for the answer of a member who gave none. */
    default Optional<Answer> blankAnswer() {
        return Optional.empty();
    }

    /** Refuses unless some feature has that showing for this member. */
    static AnswerPlace find(Registry registry, Tx tx, Member member, UUID showingId) {
        for (Finder finder : registry.all(Finder.class)) {
            Optional<AnswerPlace> found = finder.find(tx, member, showingId);
            if (found.isPresent()) {
                return found.get();
            }
        }
        throw MemberException.stale();
    }
}
