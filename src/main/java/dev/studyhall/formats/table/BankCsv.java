package dev.studyhall.formats.table;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.core.question.Reference;
import dev.studyhall.formats.BankWriter;
import dev.studyhall.formats.CsvRow;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A bank as CSV, with a row for each question. The blueprint has no place in it, so topics go by name. */
public final class BankCsv {
    private record Column(String name, Function<Question, @Nullable Object> value) {}

    private BankCsv() {}

    public static void write(@Nullable Exam exam, BankWriter.Questions questions, PrintWriter out) {
        AtomicInteger mostOptions = new AtomicInteger(2);
        questions.forEach(
                question -> mostOptions.accumulateAndGet(question.options().size(), Math::max));
        List<Column> columns = columns(mostOptions.get(), exam);
        out.print(CsvRow.of(columns.stream().map(Column::name).toList()));
        questions.forEach(question -> out.print(CsvRow.of(columns.stream()
                .map(column -> Objects.toString(column.value().apply(question), ""))
                .toList())));
    }

    private static List<Column> columns(int options, @Nullable Exam exam) {
        Map<@Nullable String, String> names = new HashMap<>();
        if (exam != null) {
            exam.topics().forEach(topic -> names.putIfAbsent(topic.id(), topic.name()));
        }
        Function<@Nullable String, @Nullable String> topicName = id -> names.getOrDefault(id, id);
        List<Column> columns = new ArrayList<>(List.of(
                new Column("Studyhall id", Question::id),
                new Column("Domain", it -> topicName.apply(it.domain())),
                new Column("Objective", it -> topicName.apply(it.objective())),
                new Column(
                        "Difficulty",
                        it -> it.difficulty() == null ? null : it.difficulty().word()),
                new Column("Question", Question::stem)));

        IntStream.range(0, options).forEach(place -> columns.add(option("Option ", place, Option::text)));
        columns.add(new Column(
                "Correct",
                it -> IntStream.range(0, it.options().size())
                        .filter(place -> it.options().get(place).correct())
                        .mapToObj(place -> Character.toString('A' + place))
                        .collect(Collectors.joining(", "))));
        IntStream.range(0, options).forEach(place -> columns.add(option("Why ", place, Option::why)));
        columns.addAll(List.of(
                new Column("Explanation", Question::explanation),
                new Column("Trap", Question::trap),
                new Column(
                        "References",
                        it -> it.references().stream()
                                .map(BankCsv::referenceLine)
                                .collect(Collectors.joining("\n"))),
                new Column("Checked", Question::checked),
                new Column("Fixed order", it -> it.fixedOrder() ? "yes" : null),
                new Column("Image", it -> it.image() == null ? null : it.image().url()),
                new Column(
                        "Image alt",
                        it -> it.image() == null ? null : it.image().alt()),
                new Column("Author", Question::author),
                new Column("Option ids", BankCsv::unusualIds),
                new Column("Concept", Question::concept),
                new Column("Set", Question::set)));
        return columns;
    }

    private static Column option(String name, int place, Function<Option, @Nullable String> text) {
        return new Column(
                name + Character.toString('A' + place),
                it -> place < it.options().size() ? text.apply(it.options().get(place)) : null);
    }

    private static String referenceLine(Reference reference) {
        return reference.title().equals(reference.url()) ? reference.url() : reference.title() + " " + reference.url();
    }

    private static String unusualIds(Question question) {
        List<String> ids = question.options().stream().map(Option::id).toList();
        return IntStream.range(0, ids.size()).allMatch(place -> ids.get(place).equals(Character.toString('a' + place)))
                ? ""
                : String.join("\n", ids);
    }
}
