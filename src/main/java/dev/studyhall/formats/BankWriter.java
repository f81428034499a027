package dev.studyhall.formats;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes the bank format. Reading the result gives the same bank. */
public final class BankWriter {
    public enum Format {
        JSON,
        YAML,
        CSV
    }

    private BankWriter() {}

    /** A bank's questions, one at a time. CSV goes through them twice. */
    public interface Questions {
        void forEach(Consumer<Question> action);
    }

    public static String write(Bank bank, Format format) {
        StringWriter out = new StringWriter();
        write(bank.exam(), bank.questions()::forEach, format, new PrintWriter(out));
        return out.toString();
    }

    /** Holds one question at a time, and leaves {@code out} open. */
    public static void write(@Nullable Exam exam, Questions questions, Format format, PrintWriter out) {
        if (format == Format.CSV) {
            BankCsv.write(exam, questions, out);
            return;
        }
        ObjectMapper mapper = (format == Format.JSON ? BankSyntax.JSON : BankSyntax.YAML).mapper();
        try (JsonGenerator file = mapper.writerWithDefaultPrettyPrinter()
                .without(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .createGenerator(out)) {
            file.writeStartObject();
            file.writeNumberField("format", BankReader.FORMAT);
            if (exam != null) {
                file.writeFieldName("exam");
                writeObject(mapper, file, node -> exam(node, exam));
            }
            file.writeArrayFieldStart("questions");
            questions.forEach(question -> writeObject(mapper, file, node -> question(node, question)));
            file.writeEndArray();
            file.writeEndObject();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        out.print(format == Format.JSON ? "\n" : "");
    }

    private static void writeObject(ObjectMapper mapper, JsonGenerator file, Consumer<ObjectNode> fill) {
        ObjectNode node = mapper.createObjectNode();
        fill.accept(node);
        try {
            mapper.writeTree(file, node);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static void exam(ObjectNode node, Exam exam) {
        node.put("id", exam.id()).put("name", exam.name());
        put(node, "guide", exam.guide());
        put(node, "asOf", exam.asOf());
        put(node, "retired", exam.retired());
        put(node, "successor", exam.successor());
        Exam.Sitting sitting = exam.sitting();
        if (sitting != null) {
            node.putObject("sitting").put("questions", sitting.questions()).put("minutes", sitting.minutes());
        }
        ArrayNode domains = node.putArray("domains");
        for (Exam.Domain domain : exam.domains()) {
            ObjectNode written = domains.addObject()
                    .put("id", domain.id())
                    .put("name", domain.name())
                    .put("weight", domain.weight());
            domain.objectives()
                    .forEach(objective -> written.withArrayProperty("objectives")
                            .addObject()
                            .put("id", objective.id())
                            .put("name", objective.name()));
        }
    }

    private static void question(ObjectNode node, Question question) {
        node.put("id", question.id());
        put(node, "domain", question.domain());
        put(node, "objective", question.objective());
        put(
                node,
                "difficulty",
                question.difficulty() == null ? null : question.difficulty().word());
        put(node, "concept", question.concept());
        put(node, "set", question.set());
        node.put("stem", question.stem());
        ArrayNode options = node.putArray("options");
        for (Option option : question.options()) {
            put(
                    options.addObject()
                            .put("id", option.id())
                            .put("text", option.text())
                            .put("correct", option.correct()),
                    "why",
                    option.why());
        }
        put(node, "explanation", question.explanation());
        put(node, "trap", question.trap());
        question.references()
                .forEach(reference -> node.withArrayProperty("references")
                        .addObject()
                        .put("title", reference.title())
                        .put("url", reference.url()));
        put(node, "checked", question.checked());
        if (question.image() != null) {
            node.putObject("image")
                    .put("url", question.image().url())
                    .put("alt", question.image().alt());
        }
        put(node, "author", question.author());
        if (question.fixedOrder()) {
            node.put("fixedOrder", true);
        }
    }

    private static void put(ObjectNode node, String name, @Nullable Object value) {
        if (value != null) {
            node.put(name, value.toString());
        }
    }
}
