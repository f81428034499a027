package dev.studyhall.features.importing.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.composition.OptionObject;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.formats.TableColumns;
import dev.studyhall.formats.TableSample;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.slack.blocks.Form;
import dev.studyhall.platform.slack.blocks.FormFields;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Submission;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The form in which a member says what each column of a table holds. */
final class ColumnsForm {
    static final String ID = "import_columns";
    static final String FIRST_ROW = "first_row";

    private static final String COLUMN = "column:";
    private static final String NOT_USED = "-";

    /** Each value is a heading that a table could have. */
    private static final List<OptionObject> MEANINGS = List.of(
            Widgets.option("Question", "question"),
            Widgets.option("Option", "option"),
            Widgets.option("Answer: a letter, a number or the text", "answer"),
            Widgets.option("The right option", "right"),
            Widgets.option("A wrong option", "wrong"),
            Widgets.option("Explanation", "explanation"),
            Widgets.option("Topic", "topic"),
            Widgets.option("Difficulty", "difficulty"),
            Widgets.option("Reference", "reference"),
            Widgets.option("Not used", NOT_USED));

    private ColumnsForm() {}

    static ButtonElement button(UUID previewId) {
        return Widgets.button("Name the columns", ID, previewId);
    }

    static Form of(UUID previewId, TableSample table, Renderer render) {
        Phrase question = Phrase.of("Tell me what each column holds. Under each is what its first rows say.");
        List<LayoutBlock> blocks = new ArrayList<>(List.of(render.text(question)));
        for (int column = 0; column < table.width(); column++) {
            String known = cell(table.understood().names(), column);
            String chosen = known.isEmpty() ? NOT_USED : known.toLowerCase(Locale.ROOT);
            List<OptionObject> options = new ArrayList<>(MEANINGS);
            if (options.stream().noneMatch(option -> option.getValue().equals(chosen))) {
                options.add(0, Widgets.option("As its heading says: " + known, chosen));
            }
            blocks.add(FormFields.hinted(
                    FormFields.select(COLUMN + column, "Column " + (column + 1), options, chosen),
                    cells(table, column)));
        }
        List<OptionObject> rows = table.rows().entrySet().stream()
                .map(row ->
                        Widgets.option("Row " + row.getKey() + ": " + String.join(" | ", row.getValue()), row.getKey()))
                .toList();
        // Without a header that was understood, the first row may be one all the same, so the member must choose.
        String first = table.rows().keySet().stream()
                .filter(row -> table.understood().firstRow() > 1
                        && row >= table.understood().firstRow())
                .findFirst()
                .map(String::valueOf)
                .orElse(null);
        blocks.add(1, FormFields.select(FIRST_ROW, "The first question is in", rows, first));

        return new Form(
                Widgets.form("Name the columns", "Preview", ID, previewId + " " + table.width(), blocks),
                render.card(
                        question,
                        List.of(
                                render.text("I can't tell what the columns of your table hold."),
                                Widgets.row(button(previewId)))));
    }

    static TableColumns read(Submission submission) {
        List<String> names = IntStream.range(
                        0, Math.min(TableSample.MAX_COLUMNS, Click.parse(submission.part(1), Integer::valueOf)))
                .mapToObj(column -> submission.inputs().one(COLUMN + column).orElse(NOT_USED))
                .toList();
        try {
            return TableColumns.checked(
                    names, Click.parse(submission.inputs().one(FIRST_ROW).orElse(""), Integer::valueOf));
        } catch (OperatorException fault) {
            throw new Submission.Hint(COLUMN + 0, Phrase.of("{}", String.valueOf(fault.getMessage())));
        }
    }

    private static String cells(TableSample table, int column) {
        return table.rows().values().stream()
                .map(row -> cell(row, column))
                .map(text -> text.isBlank() ? "(empty)" : text.replace('\n', ' '))
                .collect(Collectors.joining("  ·  "));
    }

    private static String cell(List<String> row, int column) {
        return column < row.size() ? row.get(column) : "";
    }
}
