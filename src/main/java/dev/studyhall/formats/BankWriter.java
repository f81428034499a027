package dev.studyhall.formats;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Question;
import dev.studyhall.formats.table.BankCsv;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Writes the bank format. Reading the result gives the same bank. */
public final class BankWriter {
    public enum Format {
        JSON,
        YAML,
        CSV
    }

    /** A question's fields are named as in its record, and those that say nothing are left out. */
    @JsonInclude(Include.NON_DEFAULT)
    @JsonPropertyOrder({
        "id",
        "domain",
        "objective",
        "difficulty",
        "concept",
        "set",
        "stem",
        "options",
        "explanation",
        "trap",
        "references",
        "checked",
        "image",
        "author",
        "fixedOrder"
    })
    private interface QuestionFields {}

    @JsonInclude(Include.NON_NULL)
    @JsonPropertyOrder({"id", "name", "guide", "asOf", "retired", "successor", "sitting", "domains"})
    private interface ExamFields {}

    private static final JsonMapper RECORDS = JsonMapper.builder()
            .defaultPropertyInclusion(JsonInclude.Value.construct(Include.NON_EMPTY, Include.ALWAYS))
            .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
            .addMixIn(Question.class, QuestionFields.class)
            .addMixIn(Exam.class, ExamFields.class)
            .addModule(new SimpleModule().addSerializer(LocalDate.class, ToStringSerializer.instance))
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .build();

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
                RECORDS.writeValue(file, exam);
            }
            file.writeArrayFieldStart("questions");
            questions.forEach(question -> Uncheck.run(() -> RECORDS.writeValue(file, question)));
            file.writeEndArray();
            file.writeEndObject();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        out.print(format == Format.JSON ? "\n" : "");
    }
}
