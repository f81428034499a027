package dev.studyhall.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.question.Question;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads text as a file, and sums up the result in a form that a table of cases can hold. */
final class SampleFiles {
    private SampleFiles() {}

    static ReadResult.Questions read(String text) {
        return read(text.getBytes(UTF_8));
    }

    static ReadResult.Questions read(byte[] bytes) {
        return (ReadResult.Questions) QuestionFile.read(bytes, ReadOptions.NONE);
    }

    static List<Question> questions(String text) {
        return read(text).items().stream().map(ReadResult.Item::question).toList();
    }

    /** The one question of a file that has nothing to skip. */
    static Question only(String text) {
        ReadResult.Questions read = read(text);
        assertThat(read.skipped()).isEmpty();
        assertThat(read.items()).hasSize(1);
        return read.items().get(0).question();
    }

    /** "AC". */
    static String key(Question question) {
        return IntStream.range(0, question.options().size())
                .filter(place -> question.options().get(place).correct())
                .mapToObj(place -> Character.toString('A' + place))
                .collect(Collectors.joining());
    }

    /** "Stem? one *two": the stem, then the options with a star on each right one. */
    static String outline(Question question) {
        return question.stem()
                + question.options().stream()
                        .map(option -> (option.correct() ? " *" : " ") + option.text())
                        .collect(Collectors.joining());
    }

    /** The outline of each question and the cause of each skip, in file order; or the doubt. */
    static List<String> outlines(ReadResult reading) {
        if (reading instanceof ReadResult.Undecided undecided) {
            return List.of("ask: " + undecided.doubt().fromZero() + " or "
                    + undecided.doubt().fromOne());
        }
        ReadResult.Questions read = (ReadResult.Questions) reading;
        return Stream.concat(
                        read.items().stream().map(item -> Map.entry(item.line(), outline(item.question()))),
                        read.skipped().stream().map(skip -> Map.entry(skip.line(), "skip: " + skip.cause())))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    static List<String> outlines(String text) {
        return outlines(QuestionFile.read(text.getBytes(UTF_8), ReadOptions.NONE));
    }
}
