package dev.studyhall.features.importing;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.formats.Numbering;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a member wants a file to go.
 *
 * @param name the exam's full name, should the bank be new
 * @param kept the indexes in the file of the questions that an update leaves as the bank has them
 */
public record ImportRequest(
        String exam,
        @Nullable String name,
        Numbering numbering,
        @Nullable Set<Integer> kept) {
    public boolean keeps(int index) {
        return kept != null && kept.contains(index);
    }

    public ImportRequest keeping(int index, boolean keep) {
        Set<Integer> indexes = new HashSet<>(requireNonNullElse(kept, Set.of()));
        if (keep) {
            indexes.add(index);
        } else {
            indexes.remove(index);
        }
        return new ImportRequest(exam, name, numbering, indexes);
    }
}
