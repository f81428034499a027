package dev.studyhall.core.exam;

import dev.studyhall.core.question.Difficulty;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import dev.studyhall.platform.time.Days;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** An exam named somewhere among typed words, and the words left over. */
public record ExamName(Optional<Exam> exam, List<String> rest) {
    /** The built-in banks keep their short names, whatever a workspace calls its own. */
    private static final Set<String> BUILT_IN = Set.of("mla-c02", "mls-c01", "saa-c03");

    /** Knows an exam by its id, with or without the dash, or by its short name: the part before the dash. */
    public static ExamName among(List<String> words, List<Exam> exams) {
        for (int length = 2; length >= 1; length--) {
            for (int at = 0; at + length <= words.size(); at++) {
                String typed = Words.squeezed(String.join("", words.subList(at, at + length)));
                Optional<Exam> exam =
                        only(exams, it -> Words.squeezed(it.id()).equals(typed)).or(() -> byShortName(typed, exams));
                if (exam.isPresent()) {
                    List<String> rest = new ArrayList<>(words);
                    rest.subList(at, at + length).clear();
                    return new ExamName(exam, rest);
                }
            }
        }
        return new ExamName(Optional.empty(), words);
    }

    /** Every exam's id, in code style, for a message. */
    public static Phrase choices(List<Exam> exams) {
        return Phrase.series(
                exams.stream().map(exam -> Phrase.of("`{}`", exam.id())).toList(), "or");
    }

    private static Optional<Exam> byShortName(String word, List<Exam> exams) {
        boolean meansMore =
                Difficulty.named(word).isPresent() || Days.read(word).isPresent() || word.matches("\\d\\d?");
        if (meansMore) {
            return Optional.empty();
        }
        Predicate<Exam> fits = exam -> exam.id().startsWith(word + "-");
        return only(exams, fits).or(() -> only(exams, fits.and(exam -> BUILT_IN.contains(exam.id()))));
    }

    private static Optional<Exam> only(List<Exam> exams, Predicate<Exam> test) {
        List<Exam> matches = exams.stream().filter(test).toList();
        return matches.size() == 1 ? Optional.of(matches.get(0)) : Optional.empty();
    }
}
