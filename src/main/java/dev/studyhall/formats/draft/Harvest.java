package dev.studyhall.formats.draft;

import dev.studyhall.domain.Exam;
import dev.studyhall.domain.Numbering;
import dev.studyhall.domain.NumberingDoubt;
import dev.studyhall.domain.Question;
import dev.studyhall.domain.Remark;
import dev.studyhall.domain.typed.Words;
import dev.studyhall.formats.Reading;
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
public final class Harvest {

    private final boolean keeping;
    private final Deque<Supplier<Draft>> pending = new ArrayDeque<>();
    /** The sheets that have drafts, by the number of drafts before each. */
    private final NavigableMap<Integer, String> sheets = new TreeMap<>();

    private int count;
    private @Nullable Exam exam;

    private Harvest(boolean keeping) {
        this.keeping = keeping;
    }

    public static Harvest keeping() {
        return new Harvest(true);
    }

    /** Holds nothing, and only enforces the limit on questions. */
    public static Harvest counting() {
        return new Harvest(false);
    }

    public boolean isKeeping() {
        return keeping;
    }

    public void add(Draft draft) {
        addLazily(() -> draft);
    }

    /** The work is put off, so that a file over the limit is refused before any is done. */
    public void addLazily(Supplier<Draft> draft) {
        if (++count > Limits.QUESTIONS) {
            throw Limits.tooMany();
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

    public boolean isEmpty() {
        return count == 0;
    }

    public Reading result(String format, Numbering stated) {
        Deque<Keyed> drafts = new ArrayDeque<>();
        while (!pending.isEmpty()) {
            drafts.add(Keyed.of(pending.remove().get()));
        }
        Convention convention = new Convention(drafts, stated);
        Optional<NumberingDoubt> doubt = convention.doubt(drafts);
        if (doubt.isPresent()) {
            return new Reading.Undecided(doubt.get());
        }
        List<Reading.Item> items = new ArrayList<>();
        List<Remark> skipped = new ArrayList<>();
        List<Remark> flagged = new ArrayList<>();
        Map<Integer, Long> onLine =
                drafts.stream().collect(Collectors.groupingBy(it -> it.draft().line(), Collectors.counting()));
        for (int index = 0; !drafts.isEmpty(); index++) {
            Keyed keyed = drafts.remove();
            Draft draft = keyed.draft();
            String where = where(index, draft.line(), onLine.getOrDefault(draft.line(), 0L) > 1);
            try {
                Question question = FairCopy.of(keyed, convention);
                String flag = draft.flags().isEmpty() ? null : String.join("; ", draft.flags());
                items.add(new Reading.Item(question, draft.line(), where, flag));
                if (flag != null) {
                    flagged.add(draft.remark(flag, where));
                }
            } catch (Skip skip) {
                skipped.add(draft.remark(skip.reason(), where));
            }
        }
        if (sheets.size() < 2) {
            skipped.sort(Comparator.comparingInt(Remark::line));
        }
        return new Reading.Questions(format, exam, List.copyOf(items), List.copyOf(skipped), List.copyOf(flagged));
    }

    private @Nullable String where(int index, int line, boolean lineIsShared) {
        if (sheets.size() > 1) {
            return "sheet “" + Words.echo(sheets.floorEntry(index).getValue()) + "”, row " + line;
        }
        return lineIsShared ? "line " + line + ", item " + (index + 1) : null;
    }
}
