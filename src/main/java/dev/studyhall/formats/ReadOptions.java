package dev.studyhall.formats;

import org.jspecify.annotations.Nullable;

/**
 * What the user has said about a file. It always wins over what the file suggests.
 *
 * @param columns for a table
 */
public record ReadOptions(Numbering numbering, @Nullable TableColumns columns) {
    public static final ReadOptions NONE = new ReadOptions(Numbering.UNSTATED, null);
}
