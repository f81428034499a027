package dev.studyhall.formats.text;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A line with text, and the part that it seems to play.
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
        Cue cue,
        Set<Setting> setting,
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

    enum Setting {
        HEADING,
        QUOTED,
        /** In a fold or a callout, where answers are kept out of sight. */
        HIDDEN
    }

    Kind kind() {
        return cue.kind();
    }

    Label label() {
        return cue.label();
    }

    String rest() {
        return cue.rest();
    }

    int count() {
        return cue.count();
    }

    boolean is(Kind... kinds) {
        for (Kind kind : kinds) {
            if (cue.kind() == kind) {
                return true;
            }
        }
        return false;
    }

    boolean is(Setting wanted) {
        return setting.contains(wanted);
    }

    int indent() {
        return raw.length() - raw.stripLeading().length();
    }

    boolean asks() {
        int mark = Math.max(text.lastIndexOf('?'), text.lastIndexOf('？'));
        return mark >= 0
                && !is(Kind.CODE)
                && (mark >= text.length() - 3 || (mark > text.length() - 40 && text.endsWith(")")));
    }

    boolean introduces() {
        return text.endsWith(":") || text.endsWith(":**");
    }

    /** A label that files a question, rather than one that explains its answer. */
    boolean isFiling() {
        return label() == Label.DOMAIN || label() == Label.DIFFICULTY || label() == Label.AUTHOR;
    }

    /** Whether it can only follow a question's options. */
    boolean isAfterword() {
        return is(Kind.ANSWER) || (is(Kind.LABEL) && !isFiling()) || is(Setting.HIDDEN);
    }

    Line as(Cue other) {
        return new Line(number, gap, raw, text, other, setting, null);
    }
}
