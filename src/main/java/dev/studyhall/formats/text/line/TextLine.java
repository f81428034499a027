package dev.studyhall.formats.text.line;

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
public record TextLine(
        int number,
        int gap,
        String raw,
        String text,
        LinePrefix prefix,
        Set<Style> styles,
        @Nullable OptionLine bullet) {
    public enum Kind {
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

    public enum Style {
        HEADING,
        QUOTED,
        /** In a details element or a callout, where answers are kept out of sight. */
        HIDDEN
    }

    public Kind kind() {
        return prefix.kind();
    }

    public LineLabel label() {
        return prefix.label();
    }

    public String rest() {
        return prefix.rest();
    }

    public int count() {
        return prefix.count();
    }

    public boolean is(Kind... kinds) {
        for (Kind kind : kinds) {
            if (prefix.kind() == kind) {
                return true;
            }
        }
        return false;
    }

    public boolean is(Style wanted) {
        return styles.contains(wanted);
    }

    public int indent() {
        return raw.length() - raw.stripLeading().length();
    }

    public boolean isQuestion() {
        int mark = Math.max(text.lastIndexOf('?'), text.lastIndexOf('？'));
        return mark >= 0
                && !is(Kind.CODE)
                && (mark >= text.length() - 3 || (mark > text.length() - 40 && text.endsWith(")")));
    }

    public boolean endsWithColon() {
        return text.endsWith(":") || text.endsWith(":**");
    }

    /** A label for the topic, difficulty or author, rather than one that explains the answer. */
    public boolean isMetadata() {
        return label() == LineLabel.DOMAIN || label() == LineLabel.DIFFICULTY || label() == LineLabel.AUTHOR;
    }

    /** Whether it can only follow a question's options. */
    public boolean followsOptions() {
        return is(Kind.ANSWER) || (is(Kind.LABEL) && !isMetadata()) || is(Style.HIDDEN);
    }

    public TextLine as(LinePrefix other) {
        return new TextLine(number, gap, raw, text, other, styles, null);
    }

    public int headingLevel() {
        return (int) raw.stripLeading().chars().takeWhile(it -> it == '#').count();
    }

    public boolean isBox() {
        return bullet != null && bullet.ticked() != null;
    }
}
