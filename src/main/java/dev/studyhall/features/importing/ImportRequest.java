package dev.studyhall.features.importing;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.formats.KeyRule;
import dev.studyhall.formats.Numbering;
import dev.studyhall.formats.TableColumns;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a member wants a file to go, and what they have said of it. What the first release did not store can be null.
 *
 * @param name the exam's full name, should the bank be new
 * @param kept the indexes in the file of the questions that an update leaves as the bank has them
 * @param confirmed the rules whose keys they have found to be right
 */
public record ImportRequest(
        String exam,
        @Nullable String name,
        Numbering numbering,
        @Nullable Set<Integer> kept,
        @Nullable TableColumns columns,
        @Nullable Set<KeyRule> confirmed) {
    public ImportRequest(String exam, @Nullable String name, Set<KeyRule> confirmed) {
        this(exam, name, Numbering.UNSTATED, null, null, confirmed);
    }

    public boolean keeps(int index) {
        return kept != null && kept.contains(index);
    }

    public boolean trusts(KeyRule rule) {
        return rule.isStated() || (confirmed != null && confirmed.contains(rule));
    }

    /** The file is then another, so earlier choices about its questions are dropped. */
    ImportRequest reading(Numbering newNumbering, @Nullable TableColumns newColumns) {
        return new ImportRequest(exam, name, newNumbering, null, newColumns, null);
    }

    ImportRequest keeping(int index, boolean keep) {
        return new ImportRequest(exam, name, numbering, with(kept, index, keep), columns, confirmed);
    }

    ImportRequest confirming(KeyRule rule, boolean confirm) {
        return new ImportRequest(exam, name, numbering, kept, columns, with(confirmed, rule, confirm));
    }

    private static <T> Set<T> with(@Nullable Set<T> values, T value, boolean included) {
        Set<T> changed = new HashSet<>(requireNonNullElse(values, Set.of()));
        if (included) {
            changed.add(value);
        } else {
            changed.remove(value);
        }
        return changed;
    }
}
