package dev.studyhall.formats.text;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A line with text, and what kind of line it seems to be.
 *
 * @param gap the blank lines before it
 * @param raw as written
 * @param text without indentation, quote marks or a heading's hashes
 * @param bullet how it reads as an option, if it can
 */
record Line(
        int number,
        int gap,
        String raw,
        String text,
        Cue prefix,
        Set<Style> styles,
        @Nullable Bullet bullet) {
    enum Kind {
        PROSE,
        CODE,
        /** A letter, a box or a list's dash. */
        OPTION,
        /** "3." may open a question, an option, a step or an entry of the answer key. */
        NUMBERED,
        /** Certainly opens a question: "Question 3", "Q:", a numbered heading. */
        START,
        HEADING,
        RULE,
        OPTIONS_TITLE,
        ANSWER,
        /** "Explanation:", "Topic:" and the like. */
        LABEL
    }

    enum Style {
        HEADING,
        QUOTED,
        /** In a details element or a callout, where answers are kept out of sight. */
        HIDDEN
    }

    Kind kind() {
        return prefix.kind();
    }

    Label label() {
        return prefix.label();
    }

    String rest() {
        return prefix.rest();
    }

    int count() {
        return prefix.count();
    }

    boolean is(Kind... kinds) {
        for (Kind kind : kinds) {
            if (prefix.kind() == kind) {
                return true;
            }
        }
        return false;
    }

    boolean is(Style wanted) {
        return styles.contains(wanted);
    }

    int indent() {
        return raw.length() - raw.stripLeading().length();
    }

    boolean isQuestion() {
        int mark = Math.max(text.lastIndexOf('?'), text.lastIndexOf('？'));
        return mark >= 0
                && !is(Kind.CODE)
                && (mark >= text.length() - 3 || (mark > text.length() - 40 && text.endsWith(")")));
    }

    boolean endsWithColon() {
        return text.endsWith(":") || text.endsWith(":**");
    }

    /** A label for the topic, difficulty or author, rather than one that explains the answer. */
    boolean isMetadata() {
        return label() == Label.DOMAIN || label() == Label.DIFFICULTY || label() == Label.AUTHOR;
    }

    /** Whether it can only follow a question's options. */
    boolean followsOptions() {
        return is(Kind.ANSWER) || (is(Kind.LABEL) && !isMetadata()) || is(Style.HIDDEN);
    }

    Line as(Cue other) {
        return new Line(number, gap, raw, text, other, styles, null);
    }
}
