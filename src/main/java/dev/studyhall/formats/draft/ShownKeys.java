package dev.studyhall.formats.draft;

import dev.studyhall.formats.input.Vocabulary;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks for what would tell a member the key of a question that has been read. */
final class ShownKeys {
    private static final Pattern IN_TEXT =
            Pattern.compile("(?m)^\\W{0,4}\\[[xX]]|(?:^|[\\s(\\[*])(?:(?i:correct|right) )?(?:"
                    + Vocabulary.of("line.answer") + "|(?i:correct))\\W{0,3}[:：]\\W{0,3}[A-Ha-h](?:[.,)\\]*]|$)");
    private static final Pattern IN_OPTION =
            Pattern.compile("[✓✔✅]|[(\\[（【]\\W{0,3}" + Vocabulary.of("mark.correct") + "(?!\\p{L})|(?:^|[\\s*])(?:"
                    + Vocabulary.of("line.explanation") + "|" + Vocabulary.of("line.answer") + ")\\W{0,2}[:：]");

    /** Too often part of an option to be read as a mark. It shows the key if only a right option has it. "SELECT *" is code. */
    private static final Pattern TRAILING_SIGN = Pattern.compile(
            "(?<=\\S)\\s?((?<![A-Z] |\\*)\\*++|[√⭐★←]|<[-=]++|<!--.{0,40}-->|</(?:u|b|strong|mark)>|CORRECT)$");

    private ShownKeys() {}

    static Optional<String> in(QuestionDraft draft, Set<Integer> key) {
        List<String> options = draft.choices().stream().map(DraftOption::text).toList();
        List<String> suspect = options.stream()
                .filter(option -> hasMark(option.lines().findFirst().orElse(""), draft)
                        || (hasSign(option)
                                && (IN_OPTION.matcher(option).find()
                                        || IN_TEXT.matcher(option).find())))
                .toList();
        if (!suspect.isEmpty() && suspect.size() < options.size()) {
            return Optional.of(suspect.get(0));
        }
        for (int place : key) {
            if (endsInOwnSign(options.get(place), options, key)) {
                return Optional.of(options.get(place));
            }
        }
        String stem = draft.get(DraftField.STEM);
        if (stem.endsWith(")") && stem.endsWith("? (" + KeyLetters.of(key) + ")")) {
            return Optional.of(stem);
        }
        return hasSign(stem)
                ? IN_TEXT.matcher(stem).results().findFirst().map(found -> stem.substring(found.start()))
                : Optional.empty();
    }

    private static boolean endsInOwnSign(String option, List<String> options, Set<Integer> key) {
        if (option.isEmpty() || "*√⭐★←-=>T".indexOf(option.charAt(option.length() - 1)) < 0) {
            return false;
        }
        Matcher sign = TRAILING_SIGN.matcher(option);
        // Where wrong options have such a character too, the question is about it.
        return sign.find()
                && IntStream.range(0, options.size())
                        .filter(place -> !key.contains(place))
                        .noneMatch(place ->
                                options.get(place).contains(sign.group(1).substring(0, 1)));
    }

    private static boolean hasMark(String option, QuestionDraft draft) {
        return Stream.of(Mark.SURE, Mark.BOLD, Mark.HIGHLIGHT, Mark.PLAIN_WORD, Mark.WRONG)
                .anyMatch(mark -> mark.isOn(option) && !MarkConvention.isContent(mark, option, draft));
    }

    /** The patterns need one of these, and are slow. */
    private static boolean hasSign(String text) {
        return text.chars().anyMatch(it -> it == ':' || it == '[' || it == '(' || it > 0x2500);
    }
}
