package dev.studyhall.formats;

import dev.studyhall.formats.field.FieldName;
import dev.studyhall.formats.table.HeaderRow;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.text.Words;
import java.util.List;

/**
 * What each column of a table holds.
 *
 * @param names headings that a table could have; an empty one for a column that is not used
 * @param firstRow where the questions begin, from 1
 */
public record TableColumns(List<String> names, int firstRow) {
    /** Refuses names that are unknown, or that would not make a question. */
    public static TableColumns checked(List<String> typed, int firstRow) {
        List<String> names = typed.stream()
                .map(name -> name.strip().replaceAll("(?i)^(?:-|skip|ignore)$", ""))
                .toList();
        for (String name : names) {
            if (!name.isEmpty() && FieldName.of(name).equals(FieldName.NONE)) {
                throw new OperatorException("I don't know the column \"" + Words.echo(name)
                        + "\". Use question, option, answer, right, wrong, explanation, topic, or - to leave one out.");
            }
        }
        if (HeaderRow.of(names).isEmpty()) {
            throw new OperatorException("One column must be the question, and at least one its options or its answer.");
        }
        return new TableColumns(names, firstRow);
    }
}
