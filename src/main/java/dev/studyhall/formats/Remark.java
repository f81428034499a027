package dev.studyhall.formats;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/**
 * Why an item of a file was skipped, or what to know about one that was not.
 *
 * @param line where it starts, from 1; a spreadsheet's row
 * @param item the start of its wording
 * @param cause in lower case and without a full stop, such as "no answer is marked"
 * @param where for an item that its line alone does not find: "sheet “Week 2”, row 5", "line 1, item 7"
 */
public record Remark(
        int line, String item, String cause, @Nullable String where) {
    public String place() {
        return requireNonNullElse(where, "line " + line);
    }
}
