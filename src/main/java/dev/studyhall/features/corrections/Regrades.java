package dev.studyhall.features.corrections;

import dev.studyhall.core.answer.AnswerTable;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** Counts the answers that a correction changes, and keeps only what each member's message will name. */
final class Regrades {
    /** Questions that one message names. */
    private static final int NAMED = 5;

    /** Of a member's answers to one question, the message speaks of one whose verdict changed, and if possible a ranked one. */
    private static final Comparator<Regrade> MOST_TELLING = Comparator.comparing(
                    (Regrade it) -> it.change() != Regrade.Change.STILL_WRONG)
            .thenComparing(Regrade::ranked);

    private final Map<String, CorrectionNotice> notices = new TreeMap<>();

    /** Of the member whose answers are coming in, by question. */
    private final Map<Long, Regrade> own = new LinkedHashMap<>();

    private int regraded;
    private int voided;

    /** A member's answers must come together. */
    void add(AnswerTable.Given answer, Regrade.Change change) {
        if (change == Regrade.Change.VOIDED) {
            voided++;
        } else {
            regraded++;
        }
        if (!notices.containsKey(answer.member())) {
            own.clear();
        }
        own.merge(
                answer.questionId(),
                new Regrade(answer.showingId(), answer.questionId(), answer.revisionId(), answer.ranked(), change),
                (first, later) -> MOST_TELLING.compare(later, first) >= 0 ? later : first);
        notices.put(
                answer.member(),
                new CorrectionNotice(
                        answer.member(), own.values().stream().limit(NAMED).toList(), Math.max(0, own.size() - NAMED)));
    }

    Impact impact(int voidedPosts) {
        return new Impact(voidedPosts, regraded, voided);
    }

    Map<String, CorrectionNotice> notices() {
        return notices;
    }
}
