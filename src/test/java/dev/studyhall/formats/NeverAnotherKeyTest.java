package dev.studyhall.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.question.Question;
import dev.studyhall.platform.OperatorException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Known questions in each layout, damaged as people do. Whatever is then read without a doubt must have its own key. */
class NeverAnotherKeyTest {
    private static final List<String> WORDS = List.of(
            "leek",
            "Plum",
            "A cache",
            "C",
            "Go",
            "42",
            "2",
            "it's",
            "turn right",
            "Join (right)",
            "Join (left)",
            "SELECT *",
            "café",
            "True",
            "the answer",
            "I/O");

    private record Known(int number, List<String> options, List<Integer> key) {
        String stem() {
            return "Which suits item " + number + "?";
        }

        String letters(String between) {
            return key.stream().map(Known::letter).collect(Collectors.joining(between));
        }

        static String letter(int place) {
            return Character.toString('A' + place);
        }

        String each(String plain, String right, String between) {
            return IntStream.range(0, options.size())
                    .mapToObj(place -> (key.contains(place) ? right : plain)
                            .replace("@", letter(place))
                            .replace("§", options.get(place)))
                    .collect(Collectors.joining(between));
        }

        String marked(String right) {
            return number + ". " + stem() + "\n" + each("@. §", right, "\n") + "\n";
        }

        String numbers(int first) {
            return key.stream().map(place -> "" + (place + first)).collect(Collectors.joining(","));
        }
    }

    private static final List<Function<List<Known>, String>> LAYOUTS = List.of(
            all("", it -> it.marked("@. §") + "Answer: " + it.letters(", ") + "\n\n", ""),
            all(
                    "",
                    it -> it.stem() + "\n" + it.each("@) §", "@) §", "\n") + "\nANSWER: " + it.letters(" and ")
                            + "\nExplanation: it fits.\n\n",
                    ""),
            all("", it -> it.marked("@. §") + "Correct answer: " + it.letters(", ") + " - it fits\n\n", ""),
            all("", it -> it.marked("@. §") + "Respuesta: " + it.letters(" y ") + "\n\n", ""),
            all("", it -> it.marked("@. § ✅") + "\n", ""),
            all("", it -> it.marked("**@. §**") + "\n", ""),
            all("", it -> it.marked("*@. §") + "\n", ""),
            all("", it -> "### " + it.stem() + "\n\n" + it.each("- [ ] §", "- [x] §", "\n") + "\n\n", ""),
            all(
                    "",
                    it -> it.marked("@. §") + "<details><summary>Answer</summary>\n" + it.letters(", ")
                            + "\n</details>\n\n",
                    ""),
            bank -> all("", it -> it.marked("@. §") + "\n", "Answer key\n").apply(bank)
                    + all("", it -> it.number() + ". " + it.letters(", ") + "\n", "")
                            .apply(bank),
            all("", it -> it.stem() + " {\n" + it.each("~§", "~%50%§", "\n") + "\n}\n\n", ""),
            all(
                    "Question,A,B,C,D,Answer\n",
                    it -> it.stem() + "," + it.each("§", "§", ",") + ",\"" + it.letters(",") + "\"\n",
                    ""),
            all(
                    "Question;A;B;C;D;Answer\n",
                    it -> it.stem() + ";" + it.each("§", "§", ";") + ";" + it.numbers(1) + "\n",
                    ""),
            all(
                    "",
                    it -> "{\"question\": \"" + it.stem() + "\", \"options\": [" + it.each("\"§\"", "\"§\"", ", ")
                            + "], \"answerIndex\": [" + it.numbers(0) + "]}\n",
                    ""),
            all(
                    "",
                    it -> "- question: " + it.stem() + "\n  options:\n" + it.each("    @: §", "    @: §", "\n")
                            + "\n  answer: " + it.letters(", ") + "\n",
                    ""),
            all(
                    "<quiz>\n",
                    it -> "<question type=\"multichoice\"><single>false</single><questiontext><text>" + it.stem()
                            + "</text></questiontext>\n"
                            + it.each(
                                    "<answer fraction=\"0\"><text>§</text></answer>",
                                    "<answer fraction=\"50\"><text>§</text></answer>",
                                    "\n")
                            + "</question>\n",
                    "</quiz>"));

    private static final Pattern KEY_LINE = Pattern.compile("(?i)^(?:\\w+ )?(?:answer|respuesta): [A-D]");
    private static final Pattern OPTION_LINE = Pattern.compile("^[A-D][.)] (?!.*✅)");

    /** Each takes one line, and gives what stands in its place. None rewrites the key itself, which no reader could notice. */
    private static final List<UnaryOperator<String>> DAMAGES = List.of(
            line -> "\n" + line + "\n",
            line -> "  " + line + " \t",
            line -> line + "\n" + line,
            line -> line.replace(' ', '\u00a0'),
            line -> "Page 3 of 12\n" + line,
            line -> "<!-- check this -->\n" + line,
            line -> "```\n" + line,
            line -> line.isBlank() ? "\n" : line,
            line -> line.contains("item") && !line.contains("\"") ? line.replaceFirst("^\\d+\\. ", "") : line,
            line -> line.matches("\\d+\\. Which.*") ? "" : line,
            line -> line.matches("\\d+\\. [A-D].*") ? "" : line,
            when(OPTION_LINE, line -> ""),
            when(OPTION_LINE, line -> line.toLowerCase(Locale.ROOT).charAt(0) + line.substring(1)),
            when(KEY_LINE, line -> ""),
            when(KEY_LINE, line -> line.toLowerCase(Locale.ROOT)),
            when(KEY_LINE, line -> line.replaceFirst("(,| and| y) ", "$1\n")),
            when(KEY_LINE, line -> line.replaceFirst("(,| and| y) ", "\n$1 ")),
            when(KEY_LINE, line -> line.replaceFirst("(,| and| y) ", " (it fits) together with ")),
            when(KEY_LINE, line -> line.replaceFirst("(,| and| y) ", ". Also ")),
            when(KEY_LINE, line -> line.replaceFirst(": ", ": D? no, ")),
            when(KEY_LINE, line -> "Your answer: D\n" + line),
            line -> line.contains(";") ? line.replaceFirst(";\\d$", ";0") : line,
            line -> line.replace("Which suits", "Which, then; suits"));

    private static Function<List<Known>, String> all(String opening, Function<Known, String> item, String closing) {
        return bank -> bank.stream().map(item).collect(Collectors.joining("", opening, closing));
    }

    private static UnaryOperator<String> when(Pattern kind, UnaryOperator<String> damage) {
        return line -> kind.matcher(line).find() ? damage.apply(line) : line;
    }

    private static List<Known> bank(Random random) {
        return IntStream.rangeClosed(1, 5)
                .mapToObj(number -> {
                    List<String> words = new ArrayList<>(WORDS);
                    Collections.shuffle(words, random);
                    return new Known(
                            number,
                            words.subList(0, 4),
                            random.ints(2, 0, 4).distinct().sorted().boxed().toList());
                })
                .toList();
    }

    @Test
    void aDamagedQuestionIsReadRightlyOrReported() {
        Random random = new Random(17);
        int trusted = 0;
        List<String> wrong = new ArrayList<>();
        for (int round = 0; round < 500; round++) {
            List<Known> bank = bank(random);
            for (Function<List<Known>, String> layout : LAYOUTS) {
                List<String> lines = new ArrayList<>(layout.apply(bank).lines().toList());
                for (int tries = 0, done = 0; tries < 30 && done < 2; tries++) {
                    int place = random.nextInt(lines.size());
                    String before = lines.set(
                            place, DAMAGES.get(random.nextInt(DAMAGES.size())).apply(lines.get(place)));
                    done += before.equals(lines.get(place)) ? 0 : 1;
                }
                String file = String.join("\n", lines);
                for (Question question : trusted(file)) {
                    trusted++;
                    if (!hasOwnKey(question, bank)) {
                        wrong.add(SampleFiles.outline(question) + "\nin\n" + file);
                    }
                }
            }
        }
        assertThat(wrong.stream().limit(3))
                .as("%d with another key", wrong.size())
                .isEmpty();
        assertThat(trusted).as("of 40,000 questions").isGreaterThan(25_000);
    }

    private static List<Question> trusted(String file) {
        try {
            return QuestionFile.read(file.getBytes(StandardCharsets.UTF_8), ReadOptions.NONE)
                            instanceof ReadResult.Questions read
                    ? read.items().stream()
                            .filter(item -> item.evidence().rule().isStated())
                            .map(ReadResult.Item::question)
                            .toList()
                    : List.of();
        } catch (OperatorException refused) {
            return List.of();
        }
    }

    /** A stray line can join an option, so only its first line counts. A question that has lost its stem is told by its options. */
    private static boolean hasOwnKey(Question question, List<Known> bank) {
        Set<String> key = question.keyTexts().stream()
                .map(text -> text.lines().findFirst().orElseThrow().strip())
                .collect(Collectors.toSet());
        Matcher number = Pattern.compile("(?s).*item (\\d)").matcher(question.stem());
        boolean named = number.lookingAt();
        return bank.stream()
                .filter(it -> !named || it.number() == Integer.parseInt(number.group(1)))
                .anyMatch(it ->
                        key.equals(it.key().stream().map(it.options()::get).collect(Collectors.toSet())));
    }
}
