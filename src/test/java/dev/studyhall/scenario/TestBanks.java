package dev.studyhall.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.Topic;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.BankSource;
import dev.studyhall.core.question.Difficulty;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.core.question.Reference;
import dev.studyhall.formats.BuiltInBanks;
import dev.studyhall.sandbox.Surface;
import java.time.LocalDate;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Small banks whose texts say what they are, so that a test can tell a right option by sight. */
public final class TestBanks {
    public static final Exam EXAM = new Exam(
            "pmle",
            "A test exam",
            null,
            null,
            null,
            null,
            List.of(
                    new Exam.Domain("1", "Training models", 75, List.of(new Topic("1.1", "Hardware"))),
                    new Exam.Domain("2", "Serving models", 25, List.of(new Topic("2.1", "Endpoints")))));

    private static List<Bank> builtIn;

    private TestBanks() {}

    /** Questions 1 to {@code size}, each with {@code right} right options among {@code right + 3}. */
    public static List<Bank> of(int size, int right) {
        return of(IntStream.rangeClosed(1, size)
                .mapToObj(number -> question(number, right, right + 3))
                .toArray(Question[]::new));
    }

    public static List<Bank> of(Question... questions) {
        return List.of(new Bank(EXAM, List.of(questions)));
    }

    /** Odd numbers are in domain 1, even ones in domain 2; every third is hard. */
    public static Question question(int number, int right, int options) {
        String domain = number % 2 == 1 ? "1" : "2";
        return new Question(
                "q" + number,
                domain,
                domain + ".1",
                number % 3 == 0 ? Difficulty.HARD : Difficulty.EASY,
                "Stem number " + number + "?",
                IntStream.range(0, options)
                        .mapToObj(i -> new Option(
                                "opt" + i,
                                (i < right ? "Sound" : "Flawed") + " plan " + i,
                                i < right,
                                "SECRET reason " + i))
                        .toList(),
                "SECRET explanation",
                "SECRET trap",
                List.of(new Reference("SECRET page", "https://example.com/docs")),
                LocalDate.of(2026, 12, 25),
                false,
                null,
                null,
                null,
                null);
    }

    public static Question with(Question question, String stem, List<Option> options, String explanation) {
        return new Question(
                question.id(),
                question.domain(),
                question.objective(),
                question.difficulty(),
                stem,
                options,
                explanation,
                question.trap(),
                question.references(),
                question.checked(),
                false,
                null,
                null,
                question.concept(),
                question.set());
    }

    public static int number(Surface question) {
        Matcher stem = Pattern.compile("Stem number (\\d+)").matcher(question.text());
        assertThat(stem.find()).as(question.text()).isTrue();
        return Integer.parseInt(stem.group(1));
    }

    public static List<String> right(Surface question) {
        return letters(question, "Sound");
    }

    public static List<String> wrong(Surface question) {
        return letters(question, "Flawed");
    }

    public static List<String> letters(Surface question, String start) {
        return Pattern.compile("(?m)^([A-Y])\\. +" + Pattern.quote(start))
                .matcher(question.text())
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    /** Questions 2n - 1 and 2n are twins, in one domain. Each has its own right option, which its stem does not name. */
    static Question twin(int number) {
        int set = (number + 1) / 2;
        Question plain = question(set, 1, 4);
        List<Option> options = IntStream.range(0, 4)
                .mapToObj(i ->
                        new Option("opt" + i, "Plan " + i + " of set " + set, i == number % 2, "SECRET reason " + i))
                .toList();
        return with(plain, "Stem number " + number + "?", options, plain.explanation())
                .withId("q" + number)
                .labelled("SECRET concept " + number, "set" + set);
    }

    public static List<Bank> twins(int size) {
        return of(IntStream.rangeClosed(1, size).mapToObj(TestBanks::twin).toArray(Question[]::new));
    }

    public static List<BankSource> sources(List<Bank> banks) {
        return banks.stream().map(bank -> new BankSource(null, () -> bank)).toList();
    }

    /** Read once, since that takes a second or two. */
    public static synchronized List<Bank> builtIn() {
        if (builtIn == null) {
            builtIn = BuiltInBanks.sources().stream()
                    .map(source -> source.contents().get())
                    .toList();
        }
        return builtIn;
    }
}
