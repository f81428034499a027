package dev.studyhall.formats.draft;

import dev.studyhall.formats.KeyRule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The marks that one file uses. A mark that can be part of an option is taken off only where the file makes it a convention. */
final class MarkConvention {
    private static final List<Mark> UNSURE = List.of(Mark.BOLD, Mark.HIGHLIGHT, Mark.PLAIN_WORD, Mark.STAR);

    private final List<QuestionDraft> typed;

    private MarkConvention(List<QuestionDraft> typed) {
        this.typed = typed;
    }

    static void apply(List<QuestionDraft> typed) {
        MarkConvention file = new MarkConvention(typed);
        file.readSureMarks();
        for (Mark mark : UNSURE) {
            file.read(mark);
        }
        List<QuestionDraft> signed = typed.stream()
                .filter(draft -> draft.is(QuestionDraft.Trait.MARKED_BY_SIGN))
                .toList();
        signed.forEach(draft -> draft.setMarkRule(signed.size() > 1 ? KeyRule.MARK : KeyRule.LONE_MARK));
    }

    private void readSureMarks() {
        List<QuestionDraft> marked = new ArrayList<>();
        for (QuestionDraft draft : typed) {
            List<DraftOption> choices = draft.choices();
            choices.replaceAll(
                    choice -> choice.withText(Mark.PICKED.off(choice.text().strip())));
            if (choices.stream().allMatch(choice -> Mark.BOLD.isOn(choice.text()))) {
                choices.replaceAll(choice -> choice.withText(Mark.BOLD.off(choice.text())));
            }
            List<Integer> right =
                    where(draft, text -> Mark.SURE.isOn(Mark.BOLD.off(text)) && !isContent(Mark.SURE, text, draft));
            right.forEach(place -> mark(draft, place, true, text -> Mark.BOLD.off(Mark.SURE.off(Mark.BOLD.off(text)))));
            if (draft.hasKey()) {
                where(draft, text -> Mark.WRONG.isOn(text) && !isContent(Mark.WRONG, text, draft))
                        .forEach(place -> mark(draft, place, false, Mark.WRONG::off));
            }
            if (!right.isEmpty()) {
                marked.add(draft);
            }
        }
        marked.forEach(
                draft -> draft.setMarkRule(marked.size() > 1 || typed.size() == 1 ? KeyRule.MARK : KeyRule.LONE_MARK));
    }

    /** It counts on two questions or more, or on the only one that it could be on. It is stated if most of those without a key have it. */
    private void read(Mark mark) {
        Map<QuestionDraft, List<Integer>> having = new LinkedHashMap<>();
        for (QuestionDraft draft : typed) {
            List<Integer> places = where(draft, text -> mark.isOn(text) && !isContent(mark, text, draft));
            if (!places.isEmpty() && places.size() < draft.choices().size() && !(mark == Mark.STAR && draft.hasKey())) {
                having.put(draft, places);
            }
        }
        long keyless = having.isEmpty()
                ? 0
                : typed.stream().filter(draft -> !draft.hasKey()).count();
        long keyedByIt =
                having.keySet().stream().filter(draft -> !draft.hasKey()).count();
        boolean usual = having.size() > 1 && 2 * keyedByIt > (mark == Mark.PLAIN_WORD ? typed.size() : keyless);
        boolean agrees = 2 * having.size() > typed.size()
                && having.entrySet().stream()
                        .allMatch(it -> it.getKey().keys().stream()
                                .anyMatch(key -> key.quote().equalsIgnoreCase(KeyLetters.of(it.getValue()))));
        having.forEach((draft, places) -> {
            boolean supported = draft.hasKey()
                    ? typed.size() == 1 || (having.size() > 1 && (mark != Mark.PLAIN_WORD || agrees))
                    : having.size() > 1 || keyless == 1;
            if (supported) {
                draft.setMarkRule(draft.hasKey() || usual ? KeyRule.MARK : KeyRule.LONE_MARK);
                if (draft.choices().stream().anyMatch(DraftOption::isMarkedRight)
                        && !places.stream()
                                .allMatch(place -> draft.choices().get(place).isMarkedRight())) {
                    draft.skip(SkipException.disagreement("one option has a mark", "another is set apart"));
                }
                places.forEach(place -> mark(draft, place, true, mark::off));
            }
        });
    }

    /** Whether the options differ by just that: "**text**" beside "*text*", or "Join (right)" beside "Join (left)". */
    static boolean isContent(Mark mark, String option, QuestionDraft draft) {
        boolean word = mark != Mark.BOLD && mark != Mark.HIGHLIGHT && mark != Mark.STAR;
        String bare = mark.off(option);
        return draft.choices().stream()
                .map(DraftOption::text)
                .filter(other -> !other.equals(option) && !other.startsWith(option + "\n"))
                .anyMatch(other -> word
                        ? other.startsWith(bare + " (") || other.startsWith(bare + " - ")
                        : withoutMarkup(other).equals(withoutMarkup(bare)));
    }

    private static String withoutMarkup(String text) {
        return text.replaceAll("[*_`~=&\\s]", "");
    }

    private static void mark(QuestionDraft draft, int place, boolean right, UnaryOperator<String> change) {
        DraftOption choice = draft.choices().get(place);
        if (choice.right() != null && choice.right() != right) {
            draft.skip(new SkipException("an option is marked both right and wrong"));
        }
        draft.choices().set(place, choice.marked(right).withText(change.apply(choice.text())));
    }

    private static List<Integer> where(QuestionDraft draft, Predicate<String> test) {
        return IntStream.range(0, draft.choices().size())
                .filter(place -> test.test(draft.choices().get(place).text()))
                .boxed()
                .toList();
    }
}
