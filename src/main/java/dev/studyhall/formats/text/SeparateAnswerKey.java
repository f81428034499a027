package dev.studyhall.formats.text;

import dev.studyhall.formats.KeyRule;
import dev.studyhall.formats.draft.DraftCollector;
import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.draft.SkipException;
import dev.studyhall.formats.draft.StatedKey;
import dev.studyhall.formats.input.FileLimits;
import dev.studyhall.formats.text.line.LineLabel;
import dev.studyhall.formats.text.line.LinePrefix;
import dev.studyhall.formats.text.line.TextLine;
import dev.studyhall.formats.text.line.TextLine.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An answer key that stands apart from its questions, and is matched to them by number. */
final class SeparateAnswerKey {

    private static final int MAX_TITLE_LENGTH = 80;
    private static final Pattern AROUND_NAME =
            Pattern.compile("(?i)\\b(?:answers?|key|solutions?|questions|to|for)\\b");

    private record Numbered(int number, QuestionDraft draft) {}

    private final DraftCollector collector;
    private final List<Numbered> questions = new ArrayList<>();
    private final Map<Integer, List<List<TextLine>>> entries = new TreeMap<>();
    private final NavigableMap<Integer, String> titles = new TreeMap<>();
    private int entryCount;

    SeparateAnswerKey(DraftCollector collector) {
        this.collector = collector;
    }

    /** Remembers the line if it may be the title of a section, among the questions or in the key. */
    void noteTitle(TextLine line, @Nullable TextLine next) {
        boolean aboveFirstItem = line.is(Kind.PROSE, Kind.ANSWER, Kind.LABEL) && next != null && next.count() == 1;
        boolean title = line.text().length() < MAX_TITLE_LENGTH && (line.is(Kind.HEADING) || aboveFirstItem);
        if (title && collector.isKeeping() && titles.size() < FileLimits.QUESTIONS) {
            String name = AROUND_NAME.matcher(line.text()).replaceAll("");
            titles.put(line.number(), LineLabel.lettersAndDigits(name, name.length()));
        }
    }

    private String section(int line) {
        Map.Entry<Integer, String> title = titles.floorEntry(line);
        return title == null ? "" : title.getValue();
    }

    void question(int number, QuestionDraft draft) {
        if (collector.isKeeping()) {
            questions.add(new Numbered(number, draft));
        }
    }

    void entry(List<TextLine> lines) {
        if (++entryCount > 2 * FileLimits.QUESTIONS) {
            throw FileLimits.tooMany();
        }
        if (collector.isKeeping()) {
            entries.computeIfAbsent(StemReader.number(lines), number -> new ArrayList<>())
                    .add(List.copyOf(lines));
        }
    }

    /** Gives the entries so far to the questions so far. A key that comes first waits for its questions. */
    void assignEntries(boolean last) {
        if (entries.isEmpty() || (questions.isEmpty() && !last)) {
            return;
        }
        boolean counted = questions.stream().allMatch(it -> it.number() == 0) && questions.size() == entries.size();
        if (counted && questions.size() > 1) {
            questions.forEach(it -> it.draft().doubt(KeyRule.KEY_ORDER, "the questions have no numbers"));
        }
        Map<Integer, List<QuestionDraft>> drafts = new HashMap<>();
        for (int i = 0; i < questions.size(); i++) {
            drafts.computeIfAbsent(counted ? i + 1 : questions.get(i).number(), number -> new ArrayList<>())
                    .add(questions.get(i).draft());
        }
        entries.forEach((number, given) -> matchBySection(number, given, drafts.getOrDefault(number, List.of())));
        entries.clear();
        questions.clear();
    }

    /** A key may take the sections in another order, or leave one out, so their titles count before their order. */
    private void matchBySection(int number, List<List<TextLine>> given, List<QuestionDraft> all) {
        if (all.size() < 2) {
            match(number, given, all);
            return;
        }
        Map<String, List<QuestionDraft>> draftsBySection =
                all.stream().collect(Collectors.groupingBy(draft -> section(draft.line())));
        Map<String, Long> entriesBySection = given.stream()
                .collect(Collectors.groupingBy(entry -> section(entry.get(0).number()), Collectors.counting()));
        Set<String> paired = new HashSet<>();
        List<List<TextLine>> others = new ArrayList<>();
        for (List<TextLine> entry : given) {
            String section = section(entry.get(0).number());
            List<QuestionDraft> drafts = draftsBySection.getOrDefault(section, List.of());
            if (!section.isEmpty() && drafts.size() == 1 && entriesBySection.getOrDefault(section, 0L) == 1) {
                assign(entry, drafts.get(0));
                paired.add(section);
            } else {
                others.add(entry);
            }
        }
        if (!others.isEmpty()) {
            List<QuestionDraft> unpaired = all.stream()
                    .filter(it -> !paired.contains(section(it.line())))
                    .toList();
            match(number, others, unpaired);
        }
    }

    /** Where each section starts again from 1, entries pair off in order, but only if none is missing. */
    private void match(int number, List<List<TextLine>> given, List<QuestionDraft> all) {
        List<QuestionDraft> drafts = all.size() == given.size() || all.size() == 1
                ? all
                : all.stream().filter(draft -> !draft.hasKey()).toList();
        if (all.isEmpty()) {
            TextLine line = given.get(0).get(0);
            collector.add(new QuestionDraft(line.number())
                    .add(DraftField.STEM, line.text())
                    .skip(new SkipException(
                            "the answer key has an entry " + number + ", but no question has that number")));
        } else if (drafts.size() == given.size() || all.size() == 1) {
            for (int i = 0; i < given.size(); i++) {
                QuestionDraft draft = drafts.get(Math.min(i, drafts.size() - 1));
                if (drafts.size() > 1) {
                    draft.doubt(KeyRule.KEY_ORDER, given.get(i).get(0).text());
                }
                assign(given.get(i), draft);
            }
        } else {
            drafts.forEach(draft -> draft.skip(new SkipException("several questions have the number " + number
                    + ", and the answer key does not say which is which")));
        }
    }

    private static void assign(List<TextLine> entry, QuestionDraft draft) {
        List<TextLine> lines =
                new ArrayList<>(entry.stream().dropWhile(TextLine::isMetadata).toList());
        TextLine first = lines.get(0);
        LinePrefix inner = first.rest().isEmpty() ? LinePrefix.PROSE : LinePrefix.of(first.rest(), false);
        boolean restated =
                !StatedKey.opensWithLetters(first.rest()) && lines.stream().anyMatch(line -> line.is(Kind.ANSWER));
        LinePrefix answer = LinePrefix.of(LineLabel.ANSWER, restated ? "" : first.rest());
        lines.set(0, first.as(inner.kind() == Kind.ANSWER ? inner : answer));
        AnswerReader.read(lines, draft);
    }
}
