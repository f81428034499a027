package dev.studyhall.formats.text;

import dev.studyhall.formats.draft.Draft;
import dev.studyhall.formats.draft.Harvest;
import dev.studyhall.formats.draft.Key;
import dev.studyhall.formats.draft.Limits;
import dev.studyhall.formats.draft.Part;
import dev.studyhall.formats.draft.Skip;
import dev.studyhall.formats.text.Line.Kind;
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
final class AnswerSheet {

    private static final int MAX_TITLE_LENGTH = 80;
    private static final Pattern AROUND_NAME =
            Pattern.compile("(?i)\\b(?:answers?|key|solutions?|questions|to|for)\\b");

    private record Numbered(int number, Draft draft) {}

    private final Harvest collector;
    private final List<Numbered> questions = new ArrayList<>();
    private final Map<Integer, List<List<Line>>> entries = new TreeMap<>();
    private final NavigableMap<Integer, String> titles = new TreeMap<>();
    private int entryCount;

    AnswerSheet(Harvest collector) {
        this.collector = collector;
    }

    /** Remembers the line if it may be the title of a section, among the questions or in the key. */
    void noteTitle(Line line, @Nullable Line next) {
        boolean aboveFirstItem = line.is(Kind.PROSE, Kind.ANSWER, Kind.LABEL) && next != null && next.count() == 1;
        boolean title = line.text().length() < MAX_TITLE_LENGTH && (line.is(Kind.HEADING) || aboveFirstItem);
        if (title && collector.isKeeping() && titles.size() < Limits.QUESTIONS) {
            String name = AROUND_NAME.matcher(line.text()).replaceAll("");
            titles.put(line.number(), Label.lettersAndDigits(name, name.length()));
        }
    }

    private String section(int line) {
        Map.Entry<Integer, String> title = titles.floorEntry(line);
        return title == null ? "" : title.getValue();
    }

    void question(int number, Draft draft) {
        if (collector.isKeeping()) {
            questions.add(new Numbered(number, draft));
        }
    }

    void entry(List<Line> lines) {
        if (++entryCount > 2 * Limits.QUESTIONS) {
            throw Limits.tooMany();
        }
        if (collector.isKeeping()) {
            entries.computeIfAbsent(Foreword.number(lines), number -> new ArrayList<>())
                    .add(List.copyOf(lines));
        }
    }

    /** Gives the entries so far to the questions so far. A key that comes first waits for its questions. */
    void assignEntries(boolean last) {
        if (entries.isEmpty() || (questions.isEmpty() && !last)) {
            return;
        }
        boolean counted = questions.stream().allMatch(it -> it.number() == 0) && questions.size() == entries.size();
        Map<Integer, List<Draft>> drafts = new HashMap<>();
        for (int i = 0; i < questions.size(); i++) {
            drafts.computeIfAbsent(counted ? i + 1 : questions.get(i).number(), number -> new ArrayList<>())
                    .add(questions.get(i).draft());
        }
        entries.forEach((number, given) -> matchBySection(number, given, drafts.getOrDefault(number, List.of())));
        entries.clear();
        questions.clear();
    }

    /** A key may take the sections in another order, or leave one out, so their titles count before their order. */
    private void matchBySection(int number, List<List<Line>> given, List<Draft> all) {
        if (all.size() < 2) {
            match(number, given, all);
            return;
        }
        Map<String, List<Draft>> draftsBySection =
                all.stream().collect(Collectors.groupingBy(draft -> section(draft.line())));
        Map<String, Long> entriesBySection = given.stream()
                .collect(Collectors.groupingBy(entry -> section(entry.get(0).number()), Collectors.counting()));
        Set<String> paired = new HashSet<>();
        List<List<Line>> others = new ArrayList<>();
        for (List<Line> entry : given) {
            String section = section(entry.get(0).number());
            List<Draft> drafts = draftsBySection.getOrDefault(section, List.of());
            if (!section.isEmpty() && drafts.size() == 1 && entriesBySection.getOrDefault(section, 0L) == 1) {
                assign(entry, drafts.get(0));
                paired.add(section);
            } else {
                others.add(entry);
            }
        }
        if (!others.isEmpty()) {
            List<Draft> unpaired = all.stream()
                    .filter(it -> !paired.contains(section(it.line())))
                    .toList();
            match(number, others, unpaired);
        }
    }

    /** Where each section starts again from 1, entries pair off in order, but only if none is missing. */
    private void match(int number, List<List<Line>> given, List<Draft> all) {
        List<Draft> drafts = all.size() == given.size() || all.size() == 1
                ? all
                : all.stream().filter(draft -> !draft.hasKey()).toList();
        if (all.isEmpty()) {
            Line line = given.get(0).get(0);
            collector.add(new Draft(line.number())
                    .add(Part.STEM, line.text())
                    .skip(new Skip("the answer key has an entry " + number + ", but no question has that number")));
        } else if (drafts.size() == given.size() || all.size() == 1) {
            for (int i = 0; i < given.size(); i++) {
                assign(given.get(i), drafts.get(Math.min(i, drafts.size() - 1)));
            }
        } else {
            drafts.forEach(draft -> draft.skip(new Skip("several questions have the number " + number
                    + ", and the answer key does not say which is which")));
        }
    }

    private static void assign(List<Line> entry, Draft draft) {
        List<Line> lines =
                new ArrayList<>(entry.stream().dropWhile(Line::isMetadata).toList());
        Line first = lines.get(0);
        Cue inner = first.rest().isEmpty() ? Cue.PROSE : Cue.of(first.rest(), false);
        boolean restated = !Key.opensWithLetters(first.rest()) && lines.stream().anyMatch(line -> line.is(Kind.ANSWER));
        lines.set(
                0, first.as(inner.kind() == Kind.ANSWER ? inner : Cue.of(Label.ANSWER, restated ? "" : first.rest())));
        Afterword.read(lines, draft);
    }
}
