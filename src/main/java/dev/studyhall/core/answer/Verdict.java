package dev.studyhall.core.answer;

import java.util.Collections;
import java.util.Set;

/** Only {@link #RIGHT}, the exact set, scores. */
public enum Verdict {
    RIGHT,
    PARTLY_RIGHT,
    WRONG;

    /** The one rule for grading. The SQL function {@code is_right} is the same. */
    public static boolean isRight(Set<String> picked, Set<String> key) {
        return picked.equals(key);
    }

    public static Verdict of(Set<String> picked, Set<String> key) {
        if (isRight(picked, key)) {
            return RIGHT;
        }
        return Collections.disjoint(picked, key) ? WRONG : PARTLY_RIGHT;
    }
}
