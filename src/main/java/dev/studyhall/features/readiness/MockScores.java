package dev.studyhall.features.readiness;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.List;

/** What other features may know of a member's mock exams. */
public interface MockScores {
    int LATEST = 3;

    /** Graded by today's keys. */
    record Taken(Instant finishedAt, int size, int right, int marked) {
        public int percent() {
            return Math.round(100f * right / marked);
        }
    }

    /** The finished ones, newest first. For the member's own eyes they are {@code withoutOpen} questions, as its result is. */
    List<Taken> latest(Tx tx, Member member, String exam, int leastSize, Instant now, boolean withoutOpen);

    static List<Taken> latest(
            Registry registry, Tx tx, Member member, String exam, int leastSize, Instant now, boolean withoutOpen) {
        return registry.all(MockScores.class).stream()
                .flatMap(scores -> scores.latest(tx, member, exam, leastSize, now, withoutOpen).stream())
                .toList();
    }
}
