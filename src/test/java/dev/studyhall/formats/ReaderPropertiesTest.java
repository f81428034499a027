package dev.studyhall.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.question.Question;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Seeded, so that a failure comes back on every run. */
class ReaderPropertiesTest {
    private static final List<String> WORDS = List.of(
            "leek",
            "Plum",
            "A cache",
            "C",
            "Go",
            "42",
            "3.5",
            "it's",
            "x < y",
            "one, two",
            "SELECT *",
            "e.g. this",
            "café",
            "True",
            "the answer",
            "I/O");
    private static final List<String> SPLINTERS = List.of(
            "\n",
            "\n\n",
            "```",
            "A. ",
            "B) ",
            "1. ",
            "Answer: ",
            "Answers\n",
            "- [x] ",
            "✓\n",
            "**",
            "\"",
            ",",
            "{",
            "}",
            "[",
            "]",
            "=",
            "~",
            "#",
            "\\",
            "<details>",
            "</summary>",
            "<p>",
            "<b>",
            "&",
            "![a](",
            "---\n",
            "> ",
            "Question 2",
            ":",
            "|",
            "0",
            "null",
            "^ ",
            "Why this is correct\n",
            "😀");

    private record Made(String stem, List<String> options, Set<Integer> key) {
        String letters() {
            return key.stream().map(place -> Character.toString('A' + place)).collect(Collectors.joining(", "));
        }

        String each(IntFunction<String> option, String between) {
            return IntStream.range(0, options.size()).mapToObj(option).collect(Collectors.joining(between));
        }

        String lettered() {
            return stem + "\n" + each(i -> Character.toString('A' + i) + ". " + options.get(i), "\n") + "\n";
        }
    }

    private static List<Made> bank(Random random) {
        return IntStream.range(0, 4)
                .mapToObj(number -> {
                    List<String> words = new ArrayList<>(WORDS);
                    Collections.shuffle(words, random);
                    int count = 3 + random.nextInt(3);
                    Set<Integer> key = new TreeSet<>(List.of(random.nextInt(count), random.nextInt(count)));
                    return new Made(
                            "Item " + number + " is about " + words.get(9) + (random.nextBoolean() ? "?" : "."),
                            words.subList(0, count),
                            key);
                })
                .toList();
    }

    private static List<String> files(List<Made> bank) {
        return List.of(
                joined(bank, it -> it.lettered() + "Answer: " + it.letters() + "\n\n"),
                joined(bank, it -> (bank.indexOf(it) + 1) + ". " + it.lettered() + "\n") + "Answer key\n"
                        + joined(bank, it -> (bank.indexOf(it) + 1) + ". " + it.letters() + "\n"),
                joined(
                        bank,
                        it -> "### " + it.stem() + "\n\n"
                                + it.each(
                                        i -> (it.key().contains(i) ? "- [x] " : "- [ ] ")
                                                + it.options().get(i),
                                        "\n") + "\n\n"),
                joined(
                        bank,
                        it -> "Q: " + it.lettered() + "<details><summary>Answer</summary>\n\n**" + it.letters()
                                + "**\n</details>\n\n"),
                joined(
                        bank,
                        it -> it.stem() + " {\n"
                                + it.each(
                                        i -> (it.key().contains(i) ? "~%50%" : "~")
                                                + it.options().get(i),
                                        "\n") + "\n}\n\n"),
                "Question,Answer,A,B,C,D,E\n"
                        + joined(
                                bank,
                                it -> "\"" + it.stem() + "\",\"" + it.letters() + "\","
                                        + it.each(i -> "\"" + it.options().get(i) + "\"", ",") + "\n"),
                joined(
                        bank,
                        it -> "{\"question\": \"" + it.stem() + "\", \"options\": ["
                                + it.each(
                                        i -> "{\"text\": \"" + it.options().get(i) + "\", \"correct\": "
                                                + it.key().contains(i) + "}",
                                        ", ")
                                + "]}\n"),
                joined(
                        bank,
                        it -> "- question: " + it.stem() + "\n  answer: " + it.letters() + "\n  options:\n"
                                + it.each(
                                        i -> "    " + Character.toString('a' + i) + ": "
                                                + it.options().get(i),
                                        "\n") + "\n"),
                "<quiz>\n"
                        + joined(
                                bank,
                                it -> "<question type=\"multichoice\"><single>false</single><questiontext><text>"
                                        + it.stem().replace("<", "&lt;") + "</text></questiontext>\n"
                                        + it.each(
                                                i -> "<answer fraction=\""
                                                        + (it.key().contains(i) ? 50 : 0) + "\"><text>"
                                                        + it.options().get(i).replace("<", "&lt;") + "</text></answer>",
                                                "\n")
                                        + "</question>\n")
                        + "</quiz>");
    }

    private static String joined(List<Made> bank, Function<Made, String> item) {
        return bank.stream().map(item).collect(Collectors.joining());
    }

    @Test
    void aKeyIsTheSameInEveryFormatHoweverTheFileIsSaved() {
        List<UnaryOperator<String>> savings = List.of(
                text -> text,
                text -> "```text\n" + text + "\n```\n",
                text -> "\uFEFF" + text.replace("\n", "\r\n"),
                text -> text.replace('\n', '\r'),
                text -> "\n\n" + text.replace("\n", "  \n") + "\n\n",
                text -> text.replace('\'', '’').strip(),
                text -> text.replace("Answer", "ANSWER")
                        .replace("Question", "QUESTION")
                        .replace("\"options", "\"Options"),
                text -> text.startsWith("Question,") ? "Week 3;;\n\n" + text.replaceAll(",(?! )", ";") : text);
        Random random = new Random(11);
        for (int round = 0; round < 25; round++) {
            List<Made> bank = bank(random);
            List<String> keys = bank.stream()
                    .map(it -> it.letters().replace(", ", "") + it.options().size())
                    .toList();
            for (String file : files(bank)) {
                for (UnaryOperator<String> saving : savings) {
                    assertThat(SampleFiles.questions(saving.apply(file)))
                            .as(saving.apply(file))
                            .map(it -> SampleFiles.key(it) + it.options().size())
                            .isEqualTo(keys);
                }
            }
        }
    }

    @Test
    void aDamagedFileIsRefusedOrGivesOnlyQuestionsThatCanBeAsked() {
        Random random = new Random(12);
        int read = 0;
        for (int round = 0; round < 300; round++) {
            List<String> files = new ArrayList<>(files(bank(random)));
            files.add(PracticePageTest.PAGE);
            for (String file : files) {
                read += isRead(damaged(file, random).getBytes(UTF_8)) ? 1 : 0;
            }
            read += isRead(damaged("", random).getBytes(UTF_8)) ? 1 : 0;
        }
        assertThat(read).isGreaterThan(1_000);
    }

    @Test
    void aDamagedWorkbookIsRefusedOrRead() {
        Random random = new Random(13);
        byte[] whole = Workbooks.of(List.of("Question|A|B|Answer", "Fruit?|Leek|Plum|B"));
        int read = 0;
        for (int round = 0; round < 300; round++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt(256);
            read += isRead(damaged) ? 1 : 0;
        }
        assertThat(read).isBetween(1, 299);
    }

    private static String damaged(String file, Random random) {
        StringBuilder text = new StringBuilder(file);
        for (int edits = 1 + random.nextInt(file.isEmpty() ? 60 : 6); edits > 0; edits--) {
            int from = random.nextInt(text.length() + 1);
            from = random.nextBoolean() ? text.lastIndexOf("\n", from) + 1 : from;
            String splinter = SPLINTERS.get(random.nextInt(SPLINTERS.size()));
            // A long run is what sends a careless pattern into backtracking or off the stack.
            text.replace(
                    from,
                    Math.min(text.length(), from + random.nextInt(3) * random.nextInt(20)),
                    splinter.repeat(random.nextInt(60) == 0 ? 3_000 : 1));
        }
        return text.toString();
    }

    private static boolean isRead(byte[] file) {
        try {
            if (QuestionFile.read(file, new ReadOptions(Numbering.FROM_ONE, null))
                    instanceof ReadResult.Questions read) {
                assertThat(read.items().size() + read.skipped().size()).isPositive();
                List<Question> questions =
                        read.items().stream().map(ReadResult.Item::question).toList();
                assertThat(questions)
                        .allMatch(it -> !it.key().isEmpty()
                                && it.options().size() > 1
                                && !it.stem().isBlank());
            }
            return true;
        } catch (OperatorException refused) {
            return false;
        } catch (RuntimeException crash) {
            throw new AssertionError(Words.shortened(new String(file, UTF_8), 2_000), crash);
        }
    }
}
