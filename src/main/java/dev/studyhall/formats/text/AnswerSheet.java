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
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** An answer key that stands apart from its questions, and is matched to them by number. */
final class AnswerSheet {

    private record Numbered(int number, Draft draft) {}

    private final Harvest harvest;
    private final List<Numbered> questions = new ArrayList<>();
    private final Map<Integer, List<List<Line>>> entries = new TreeMap<>();
    private int entryCount;

    AnswerSheet(Harvest harvest) {
        this.harvest = harvest;
    }

    void question(int number, Draft draft) {
        if (harvest.isKeeping()) {
            questions.add(new Numbered(number, draft));
        }
    }

    void entry(List<Line> lines) {
        if (++entryCount > 2 * Limits.QUESTIONS) {
            throw Limits.tooMany();
        }
        if (harvest.isKeeping()) {
            entries.computeIfAbsent(Foreword.number(lines), number -> new ArrayList<>())
                    .add(List.copyOf(lines));
        }
    }

    /** Gives the entries so far to the questions so far. A key that comes first waits for its questions. */
    void settle(boolean last) {
        if (entries.isEmpty() || (questions.isEmpty() && !last)) {
            return;
        }
        boolean counted = questions.stream().allMatch(it -> it.number() == 0) && questions.size() == entries.size();
        Map<Integer, List<Draft>> drafts = new HashMap<>();
        for (int i = 0; i < questions.size(); i++) {
            drafts.computeIfAbsent(counted ? i + 1 : questions.get(i).number(), number -> new ArrayList<>())
                    .add(questions.get(i).draft());
        }
        entries.forEach((number, given) -> match(number, given, drafts.getOrDefault(number, List.of())));
        entries.clear();
        questions.clear();
    }

    /** Where each section starts again from 1, entries pair off in order, but only if none is missing. */
    private void match(int number, List<List<Line>> given, List<Draft> all) {
        List<Draft> drafts = all.size() == given.size() || all.size() == 1
                ? all
                : all.stream().filter(draft -> !draft.isKeyed()).toList();
        if (all.isEmpty()) {
            Line line = given.get(0).get(0);
            harvest.add(new Draft(line.number())
                    .add(Part.STEM, line.text())
                    .skip(new Skip("the answer key has an entry " + number + ", but no question has that number")));
        } else if (drafts.size() == given.size() || all.size() == 1) {
            for (int i = 0; i < given.size(); i++) {
                give(given.get(i), drafts.get(Math.min(i, drafts.size() - 1)));
            }
        } else {
            drafts.forEach(draft -> draft.skip(new Skip("several questions have the number " + number
                    + ", and the answer key does not say which is which")));
        }
    }

    private static void give(List<Line> entry, Draft draft) {
        List<Line> lines =
                new ArrayList<>(entry.stream().dropWhile(Line::isFiling).toList());
        Line first = lines.get(0);
        Cue inner = first.rest().isEmpty() ? Cue.PROSE : Cue.of(first.rest(), false);
        boolean restated = !Key.opensWithLetters(first.rest()) && lines.stream().anyMatch(line -> line.is(Kind.ANSWER));
        lines.set(
                0, first.as(inner.kind() == Kind.ANSWER ? inner : Cue.of(Label.ANSWER, restated ? "" : first.rest())));
        Afterword.read(lines, draft);
    }
}
