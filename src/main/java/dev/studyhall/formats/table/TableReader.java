package dev.studyhall.formats.table;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.question.Question;
import dev.studyhall.formats.CsvRow;
import dev.studyhall.formats.TableColumns;
import dev.studyhall.formats.TableSample;
import dev.studyhall.formats.draft.CellValues;
import dev.studyhall.formats.draft.DraftCollector;
import dev.studyhall.formats.draft.DraftOption;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.draft.SkipException;
import dev.studyhall.formats.draft.StatedKey;
import dev.studyhall.formats.field.FieldName;
import dev.studyhall.formats.field.FieldName.Role;
import dev.studyhall.formats.field.NamedValues;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of one sheet. Those above its header are titles. */
final class TableReader {
    /** Rows with text among which the header has to be. */
    static final int MAX_TITLE_ROWS = 50;

    private static final int ROWS_SHOWN = 4;

    private static final Pattern INSTRUCTION = Pattern.compile("(?i)\\((?:required|optional)\\b");

    private record Row(int line, List<String> cells) {
        String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }
    }

    private final DraftCollector collector;
    private final boolean delimited;
    private final @Nullable TableColumns given;
    private final SortedMap<Integer, List<String>> top = new TreeMap<>();
    private final List<Row> group = new ArrayList<>();
    private @Nullable HeaderRow header;
    private int stemColumn;
    private int optionColumn;
    private boolean ownFormat;
    private int rows;

    /** In a {@code delimited} file, a stray separator or quotation mark can move a cell into the wrong column. */
    TableReader(DraftCollector collector, boolean delimited, @Nullable TableColumns given) {
        this.collector = collector;
        this.delimited = delimited;
        this.given = given;
        if (given != null) {
            HeaderRow.of(given.names()).ifPresent(this::begin);
        }
    }

    void row(int line, List<String> cells) {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isBlank()) {
            width--;
        }
        if (width == 0) {
            return;
        }
        HeaderRow columns = header;
        if (top.size() < ROWS_SHOWN && width > 1) {
            show(line, cells.subList(0, width));
        }
        if (given != null
                && (line < given.firstRow() || (rows == 0 && HeaderRow.of(cells).isPresent()))) {
            return;
        }
        if (columns == null || (given == null && !columns.offersOptions() && rows == 0)) {
            Optional<HeaderRow> found = rows++ < MAX_TITLE_ROWS
                    ? HeaderRow.of(cells).filter(it -> it.offersOptions() || rows == 1)
                    : Optional.empty();
            if (found.isPresent()) {
                begin(found.get());
                top.clear();
                show(line, cells);
            }
            if (found.isPresent() || columns == null) {
                return;
            }
        }
        Row row = new Row(line, List.copyOf(cells.subList(0, width)));
        String stemHeading = columns.names().get(stemColumn).strip();
        boolean repeatsHeading = row.cell(stemColumn).strip().equalsIgnoreCase(stemHeading);
        if (given == null && repeatsHeading && HeaderRow.of(cells).isPresent()) {
            end();
            HeaderRow.of(cells).ifPresent(this::begin);
        } else if (holdsQuestion(columns, row)
                && !(rows++ == 0
                        && cells.stream().filter(INSTRUCTION.asPredicate()).count() > 1)) {
            boolean continues = optionColumn >= 0
                    && !group.isEmpty()
                    && (row.cell(stemColumn).isBlank() || isSameQuestion(columns, row));
            if (!continues) {
                end();
            }
            if (group.size() <= Question.MAX_OPTIONS) {
                group.add(row);
            }
        }
    }

    private void show(int line, List<String> cells) {
        Stream<String> shown = cells.stream().limit(TableSample.MAX_COLUMNS);
        top.put(line, shown.map(Words::echo).toList());
    }

    /** Empty unless it has rows of three cells or more. */
    Optional<TableSample> sample() {
        if (top.values().stream().noneMatch(row -> row.size() > 2)) {
            return Optional.empty();
        }
        List<String> names = new ArrayList<>();
        List<String> unused = new ArrayList<>();
        for (int i = 0; header != null && i < Math.min(header.headings().size(), TableSample.MAX_COLUMNS); i++) {
            FieldName heading = header.headings().get(i);
            String name = Words.echo(header.names().get(i).strip());
            names.add(heading.is(Role.OPTION) ? "option" : heading.is(Role.NONE) ? "" : name);
            if (heading.is(Role.NONE) && !name.isEmpty()) {
                unused.add(name);
            }
        }
        return Optional.of(new TableSample(
                top,
                requireNonNullElse(given, new TableColumns(names, top.firstKey() + (header == null ? 0 : 1))),
                unused));
    }

    boolean isOwnFormat() {
        return ownFormat;
    }

    private void begin(HeaderRow found) {
        header = found;
        stemColumn = found.column(heading -> heading.is(Role.STEM));
        optionColumn = found.optionColumn();
        ownFormat = found.isOwnFormat();
        rows = 0;
    }

    /** Two questions in a row can have the same stem, and then only an id to its left tells them apart. */
    private boolean isSameQuestion(HeaderRow columns, Row row) {
        return IntStream.rangeClosed(0, stemColumn)
                .filter(i -> i == stemColumn || columns.names().get(i).matches("(?i)q(?:uestion)?.?(?:id|no|number|#)"))
                .allMatch(i -> row.cell(i).equals(group.get(0).cell(i)));
    }

    /** A template's empty rows come with a number, a type or a time limit filled in. */
    private boolean holdsQuestion(HeaderRow columns, Row row) {
        for (int i = 0; i < row.cells().size(); i++) {
            FieldName heading =
                    i < columns.headings().size() ? columns.headings().get(i) : FieldName.NONE;
            boolean essential = heading.is(Role.STEM) || heading.offersOptions() || heading.givesKey();
            if ((essential || row.cell(i).length() > 40) && !row.cell(i).isBlank()) {
                return true;
            }
        }
        return false;
    }

    /** Adds the current question to the collector, and returns the header if the sheet had one. */
    Optional<HeaderRow> end() {
        HeaderRow columns = header;
        if (columns != null && !group.isEmpty()) {
            List<Row> question = List.copyOf(group);
            int options = optionColumn;
            boolean escaped = ownFormat;
            collector.addLazily(() -> draft(columns, question, options, escaped));
            group.clear();
        }
        return Optional.ofNullable(columns);
    }

    private QuestionDraft draft(HeaderRow columns, List<Row> question, int options, boolean escaped) {
        Row first = question.get(0);
        NamedValues entry = new NamedValues();
        int flags = options < 0 ? -1 : columns.flagColumn();
        int reasons = options < 0 ? -1 : columns.column(heading -> heading.is(Role.EXPLANATION));
        boolean perOption = question.stream()
                        .map(row -> row.cell(reasons))
                        .filter(why -> !why.isBlank())
                        .distinct()
                        .count()
                > 1;
        for (int i = 0; i < columns.headings().size(); i++) {
            boolean optionCell = i == options || i == flags || (i == reasons && perOption);
            if (!optionCell && !columns.headings().get(i).is(Role.NONE)) {
                entry.put(columns.headings().get(i), escaped ? CsvRow.unescape(first.cell(i)) : first.cell(i));
            }
        }
        if (options >= 0) {
            question.forEach(row -> entry.put(new DraftOption(
                    "",
                    row.cell(options),
                    CellValues.flag(row.cell(flags)).orElse(null),
                    perOption ? row.cell(reasons) : "")));
        }
        QuestionDraft draft =
                entry.draft(first.line(), columns.vendor().isEmpty() ? StatedKey.Form.ANY : StatedKey.Form.FROM_ONE);
        question.stream()
                .filter(row -> options >= 0 && CellValues.flag(row.cell(flags)).isEmpty())
                .forEach(row -> draft.skip(
                        new SkipException("the mark \"" + Words.echo(row.cell(flags)) + "\" is neither yes nor no")));
        if (delimited && !escaped) {
            question.forEach(row -> checkColumns(columns, row, draft));
        }
        return draft;
    }

    private void checkColumns(HeaderRow columns, Row row, QuestionDraft draft) {
        int key = columns.column(FieldName::givesKey);
        String beside = key < 0 || key + 1 >= columns.headings().size()
                ? ""
                : row.cell(key + 1).strip();
        // "A,C" without quotation marks spills into the next column.
        boolean spilt = beside.length() == 1
                && beside.matches("[A-Ya-y]|\\d")
                && row.cell(key).strip().matches(beside.matches("\\d") ? "\\d" : "[A-Ya-y]")
                && (columns.headings().get(key + 1).is(Role.EXPLANATION)
                        || (given == null && columns.names().get(key + 1).isBlank()));
        if (spilt || row.cells().size() > columns.names().size()) {
            draft.skip(new SkipException(
                    "it has more cells than its columns; put quotation marks around a cell that holds the separator"));
        }
    }
}
