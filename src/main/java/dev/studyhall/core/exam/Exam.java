package dev.studyhall.core.exam;

import static java.util.Objects.requireNonNullElse;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An exam's blueprint as it stood on {@code asOf}. */
public record Exam(
        String id,
        String name,
        @Nullable String guide,
        @Nullable LocalDate asOf,
        @Nullable LocalDate retired,
        @Nullable String successor,
        List<Domain> domains,
        @Nullable Sitting sitting) {
    /** How long the real exam is. */
    public record Sitting(int questions, int minutes) {
        public static final int MIN_QUESTIONS = 5;
        public static final int MAX_QUESTIONS = 200;
    }

    /** For an exam whose length nobody has given: two minutes a question, as most certification exams allow. */
    private static final Sitting USUAL = new Sitting(50, 100);

    public Exam(
            String id,
            String name,
            @Nullable String guide,
            @Nullable LocalDate asOf,
            @Nullable LocalDate retired,
            @Nullable String successor,
            List<Domain> domains) {
        this(id, name, guide, asOf, retired, successor, domains, null);
    }

    /** Its weight is its share of the exam, in percent. */
    public record Domain(String id, String name, int weight, List<Topic> objectives) {}

    /** "PMLE". */
    public String label() {
        return id.toUpperCase(Locale.ROOT);
    }

    public Sitting sittingOrUsual() {
        return requireNonNullElse(sitting, USUAL);
    }

    public Exam with(String newId, String newName, List<Domain> newDomains) {
        return new Exam(newId, newName, guide, asOf, retired, successor, List.copyOf(newDomains), sitting);
    }

    public boolean isRetiredOn(LocalDate date) {
        return retired != null && !date.isBefore(retired);
    }

    /** False when nobody has said how much each domain counts, so that each counts as it does in the bank. */
    public boolean isWeighted() {
        return domains.stream().anyMatch(domain -> domain.weight() > 0);
    }

    /** Every domain, each followed by its objectives. */
    public List<Topic> topics() {
        return domains.stream()
                .flatMap(domain ->
                        Stream.concat(Stream.of(new Topic(domain.id(), domain.name())), domain.objectives().stream()))
                .toList();
    }

    public Optional<Topic> topic(@Nullable String topicId) {
        return Stream.concat(topics().stream(), Stream.of(Topic.OURS))
                .filter(topic -> topic.id().equals(topicId))
                .findFirst();
    }

    public Optional<Domain> domain(@Nullable String domainId) {
        return domains.stream().filter(domain -> domain.id().equals(domainId)).findFirst();
    }
}
