package dev.studyhall.formats;

import java.util.List;
import java.util.SortedMap;

/**
 * The top of a table, for whoever is to say what its columns hold.
 *
 * @param rows by their numbers, with the header if there is one
 * @param understood the columns as they were read
 * @param unused the headings that mean nothing to us
 */
public record TableSample(SortedMap<Integer, List<String>> rows, TableColumns understood, List<String> unused) {
    public static final int MAX_COLUMNS = 30;

    public int width() {
        return rows.values().stream().mapToInt(List::size).max().orElse(0);
    }

    public boolean hasUnknownColumns() {
        return understood.names().isEmpty() || !unused.isEmpty();
    }
}
