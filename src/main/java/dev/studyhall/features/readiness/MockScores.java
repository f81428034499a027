package dev.studyhall.features.readiness;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.List;

/** What other features may know of a member's mock exams. */
public interface MockScores {
    /** Graded by today's keys, without the questions that its result leaves out. */
    record Taken(Instant finishedAt, int size, int right, int marked) {
        public int percent() {
            return Math.round(100f * right / marked);
        }
    }

    /** The finished ones, newest first. */
    List<Taken> latest(Tx tx, Member member, String exam, Instant now, int limit);

    static List<Taken> latest(Registry registry, Tx tx, Member member, String exam, Instant now, int limit) {
        return registry.all(MockScores.class).stream()
                .flatMap(scores -> scores.latest(tx, member, exam, now, limit).stream())
                .toList();
    }
}
