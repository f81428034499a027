package dev.studyhall.features.practice;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.core.question.Difficulty;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A command that a mistyped one may have meant, going by spelling alone.
 *
 * @param verb empty for practice
 */
public record Guess(String verb, List<String> arguments) {

    /**
     * The likeliest first. Only the first unknown word can be a verb or an exam, but any can be a difficulty.
     *
     * @param verbs for each, whether it changes nothing when typed alone
     */
    public static List<Guess> all(
            List<String> words, List<String> unknown, Map<String, Boolean> verbs, List<Exam> exams) {
        Stream<Guess> later =
                unknown.stream().skip(1).flatMap(word -> correcting(word, words, Map.of(), List.of()).stream());
        return Stream.concat(correcting(unknown.get(0), words, verbs, exams).stream(), later)
                .toList();
    }

    private static List<Guess> correcting(
            String unknown, List<String> words, Map<String, Boolean> verbs, List<Exam> exams) {
        int at = words.indexOf(unknown);
        if (at + 1 < words.size() && verbs.containsKey(unknown + words.get(at + 1))) {
            return ofVerb(unknown + words.get(at + 1), without(words, at, 2), verbs, exams);
        }
        if (verbs.containsKey("team") && (unknown.equals("join") || unknown.equals("leave"))) {
            return List.of(new Guess("team", words));
        }
        return nearest(unknown, verbs, exams)
                .map(near -> verbs.containsKey(near)
                        ? ofVerb(near, without(words, at, 1), verbs, exams)
                        : ofPractice(near, words, unknown))
                .orElse(List.of());
    }

    /** As it is typed after the slash command. */
    public String text() {
        return (verb + " " + String.join(" ", arguments)).strip();
    }

    private static Optional<String> nearest(String word, Map<String, Boolean> verbs, List<Exam> exams) {
        List<String> known = new ArrayList<>(verbs.keySet());
        known.removeIf(verb -> !verbs.getOrDefault(verb, true) && !Words.isSlipOf(word, verb));
        exams.forEach(exam -> known.add(exam.id()));
        Arrays.stream(Difficulty.values()).forEach(level -> known.add(level.word()));
        return Words.nearest(word, known);
    }

    /** With all the arguments, then without the exam, and then alone if that does no harm. */
    private static List<Guess> ofVerb(
            String verb, List<String> arguments, Map<String, Boolean> verbs, List<Exam> exams) {
        Stream<List<String>> kept =
                Stream.of(arguments, ExamName.among(arguments, exams).rest());
        Stream<List<String>> alone = verbs.getOrDefault(verb, false) ? Stream.of(List.of()) : Stream.empty();
        return Stream.concat(kept, alone)
                .distinct()
                .map(it -> new Guess(verb, it))
                .toList();
    }

    private static List<Guess> ofPractice(String near, List<String> words, String unknown) {
        List<String> corrected =
                words.stream().map(word -> word.equals(unknown) ? near : word).toList();
        return Difficulty.named(near).isPresent()
                ? List.of(new Guess("", corrected))
                : List.of(new Guess("", corrected), new Guess("", List.of(near)));
    }

    private static List<String> without(List<String> words, int from, int count) {
        List<String> rest = new ArrayList<>(words);
        rest.subList(from, from + count).clear();
        return rest;
    }
}
