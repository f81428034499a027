package dev.studyhall.formats.draft;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.formats.Evidence;
import dev.studyhall.formats.KeyRule;
import dev.studyhall.formats.NumberingDoubt;
import dev.studyhall.formats.ReadOptions;
import dev.studyhall.formats.ReadResult;
import dev.studyhall.formats.Remark;
import dev.studyhall.formats.TableSample;
import dev.studyhall.formats.input.FileLimits;
import dev.studyhall.platform.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Collects a file's drafts. They are checked only at its end, because one key can show how all are written. */
public final class DraftCollector {

    private final boolean keeping;
    private final Deque<Supplier<QuestionDraft>> pending = new ArrayDeque<>();
    /** The sheets that have drafts, by the number of drafts before each. */
    private final NavigableMap<Integer, String> sheets = new TreeMap<>();

    private int count;
    private @Nullable Exam exam;
    private @Nullable TableSample table;

    private DraftCollector(boolean keeping) {
        this.keeping = keeping;
    }

    public static DraftCollector keeping() {
        return new DraftCollector(true);
    }

    /** Holds nothing, and only enforces the limit on questions. */
    public static DraftCollector counting() {
        return new DraftCollector(false);
    }

    public boolean isKeeping() {
        return keeping;
    }

    public void add(QuestionDraft draft) {
        addLazily(() -> draft);
    }

    /** The work is put off, so that a file over the limit is refused before any is done. */
    public void addLazily(Supplier<QuestionDraft> draft) {
        if (++count > FileLimits.QUESTIONS) {
            throw FileLimits.tooMany();
        }
        if (keeping) {
            pending.add(draft);
        }
    }

    /** The drafts that follow are on this sheet. */
    public void beginSheet(String name) {
        sheets.put(count, name);
    }

    public @Nullable Exam exam() {
        return exam;
    }

    public void setExam(Exam named) {
        exam = named;
    }

    /** The first table is the one that its user may be asked about. */
    public void noteTable(TableSample sample) {
        table = requireNonNullElse(table, sample);
    }

    public boolean hasAnything() {
        return count > 0 || exam != null || table != null;
    }

    /** Forgets what a reader found in a file that turned out not to be its own. */
    public void clear() {
        pending.clear();
        count = 0;
        exam = null;
    }

    public ReadResult result(String format, ReadOptions options) {
        List<QuestionDraft> all = new ArrayList<>();
        while (!pending.isEmpty()) {
            all.add(pending.remove().get());
        }
        Deque<ParsedDraft> drafts = ParsedDraft.all(all);
        all.clear();

        KeyConvention convention = new KeyConvention(drafts, options.numbering());
        Optional<NumberingDoubt> doubt = convention.doubt(drafts);
        if (doubt.isPresent()) {
            return new ReadResult.Undecided(doubt.get());
        }
        List<ReadResult.Item> items = new ArrayList<>();
        List<Remark> skipped = new ArrayList<>();
        List<Remark> flagged = new ArrayList<>();
        Map<Integer, Long> onLine =
                drafts.stream().collect(Collectors.groupingBy(it -> it.draft().line(), Collectors.counting()));
        for (int index = 0; !drafts.isEmpty(); index++) {
            ParsedDraft keyed = drafts.remove();
            QuestionDraft draft = keyed.draft();
            String where = where(index, draft.line(), onLine.getOrDefault(draft.line(), 0L) > 1);
            try {
                QuestionBuilder.Built built = QuestionBuilder.of(keyed, convention);
                String flag = draft.flags().isEmpty() ? null : String.join("; ", draft.flags());
                items.add(new ReadResult.Item(built.question(), draft.line(), where, flag, built.evidence()));
                if (flag != null) {
                    flagged.add(draft.remark(flag, where));
                }
            } catch (SkipException skip) {
                skipped.add(draft.remark(skip.reason(), where));
            }
        }
        if (table != null
                && skipped.stream()
                                .filter(it -> it.cause().endsWith(KeyConvention.NAMES_NO_OPTION))
                                .count()
                        > 2L * items.size()) {
            items.replaceAll(it -> new ReadResult.Item(
                    it.question(),
                    it.line(),
                    it.where(),
                    it.flag(),
                    new Evidence(KeyRule.FEW_FIT, it.line(), it.evidence().quote())));
        }
        if (items.isEmpty() && table != null && table.hasUnknownColumns() && options.columns() == null) {
            return new ReadResult.UnknownColumns(table);
        }
        if (sheets.size() < 2) {
            skipped.sort(Comparator.comparingInt(Remark::line));
        }
        return new ReadResult.Questions(
                format, exam, List.copyOf(items), List.copyOf(skipped), List.copyOf(flagged), table);
    }

    private @Nullable String where(int index, int line, boolean lineIsShared) {
        if (sheets.size() > 1) {
            return "sheet “" + Words.echo(sheets.floorEntry(index).getValue()) + "”, row " + line;
        }
        return lineIsShared ? "line " + line + ", item " + (index + 1) : null;
    }
}
