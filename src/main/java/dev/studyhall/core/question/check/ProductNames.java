package dev.studyhall.core.question.check;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.AskedQuestion;
import dev.studyhall.core.question.Question;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Products that were renamed or closed, as of December 2026. */
public final class ProductNames {
    /** {@code excuse} is what must stand somewhere in the same question. */
    private record Retired(Pattern name, Pattern excuse, String advice) {
        static Retired renamed(String name, String now) {
            return of(name, now, "is now " + now);
        }

        static Retired of(String name, String excuse, String advice) {
            return new Retired(Pattern.compile("\\b(" + name + ")\\b"), Pattern.compile(excuse), advice);
        }
    }

    /** It holds only in the vendor's own exams, since another vendor may have a product of the same name. */
    private record Rename(Set<String> exams, String now, String was) {}

    private static final Set<String> GOOGLE = Set.of("pmle");
    private static final Set<String> AWS = Set.of("mla-c02", "mls-c01", "saa-c03");

    private static final List<Rename> RENAMES = List.of(
            new Rename(GOOGLE, "Agent Platform", "Vertex AI"),
            new Rename(GOOGLE, "Agent Runtime", "Agent Engine"),
            new Rename(GOOGLE, "Agent Search", "Vertex AI Search"),
            new Rename(GOOGLE, "Managed Service for Apache Spark", "Dataproc"),
            new Rename(GOOGLE, "Managed Service for Apache Airflow", "Cloud Composer"),
            new Rename(AWS, "SageMaker AI", "Amazon SageMaker"),
            new Rename(AWS, "Amazon Data Firehose", "Kinesis Data Firehose"),
            new Rename(AWS, "Managed Service for Apache Flink", "Kinesis Data Analytics"));

    private static final List<Retired> RETIRED = List.of(
            Retired.of("Vertex AI|(Cloud )?AI Platform", "Agent (Platform|Runtime|Search)", "is now Agent Platform"),
            Retired.renamed("Agent Engine", "Agent Runtime"),
            Retired.renamed("Dataproc", "Managed Service for Apache Spark"),
            Retired.renamed("Cloud Composer", "Managed Service for Apache Airflow"),
            Retired.renamed("Amazon SageMaker(?! [A-Z])", "SageMaker AI"),
            Retired.renamed("Kinesis (Data )?Firehose", "Amazon Data Firehose"),
            Retired.renamed("Kinesis Data Analytics", "Managed Service for Apache Flink"),
            Retired.of(
                    "Elastic Inference|SageMaker (Clarify|Model Monitor|Debugger|Ground Truth)|Amazon (A2I|Augmented AI|Kendra)|Bedrock Agents",
                    "closed|retired|discontinued",
                    "is closed to new customers; say so"));

    private static final Pattern CODE = Pattern.compile("`[^`]*`");

    private ProductNames() {}

    /** The old names of the products in the stem and options, whichever is right, unless they stand there already. */
    public static Optional<String> footnote(Exam exam, AskedQuestion question) {
        String asked = question.stem()
                + question.lines().stream().map(AskedQuestion.Line::text).collect(Collectors.joining("\n", "\n", ""));
        List<String> notes = RENAMES.stream()
                .filter(it -> it.exams().contains(exam.id())
                        && asked.contains(it.now())
                        && !asked.contains("formerly " + it.was()))
                .map(it -> it.now() + " was called " + it.was() + ".")
                .toList();
        return notes.isEmpty() ? Optional.empty() : Optional.of(String.join(" ", notes));
    }

    /** An old name is fine beside its replacement. Code is passed over, since APIs and commands keep the old words. */
    static List<String> outdated(Question question) {
        String prose =
                CODE.matcher(question.texts().collect(Collectors.joining("\n"))).replaceAll(" ");
        return RETIRED.stream()
                .filter(retired -> !retired.excuse().matcher(prose).find())
                .flatMap(retired -> retired.name()
                        .matcher(prose)
                        .results()
                        .limit(1)
                        .map(found -> "\"" + found.group() + "\" " + retired.advice()))
                .toList();
    }
}
