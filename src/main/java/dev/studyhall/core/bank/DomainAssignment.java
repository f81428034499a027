package dev.studyhall.core.bank;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.Topic;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Question;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts imported questions under a bank's domains. */
public record DomainAssignment(Exam exam, List<Question> questions) {
    /** More than this many categories are tags rather than a syllabus; the largest are kept. */
    private static final int MAX_DOMAINS = 20;

    private static final int MAX_NAME = 80;
    private static final Pattern OBJECTIVE_NUMBER = Pattern.compile("[\\d.]+");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,2}");

    /** A bank that starts with the file's blueprint, if it has one. */
    public static DomainAssignment ofNewBank(String id, @Nullable String name, Bank file) {
        Exam named = file.exam();
        Exam exam = named == null
                ? new Exam(id, requireNonNullElse(name, id.toUpperCase(Locale.ROOT)), null, null, null, null, List.of())
                : named.with(id, requireNonNullElse(name, named.name()), named.domains());
        return of(exam, true, file);
    }

    /** A private bank whose domains have no weights gains one for each category that it lacks. */
    public static DomainAssignment of(Exam exam, boolean isPrivate, Bank file) {
        Map<String, Long> sizes = file.questions().stream()
                .map(Question::domain)
                .filter(Objects::nonNull)
                .collect(Collectors.groupingBy(label -> label, LinkedHashMap::new, Collectors.counting()));
        List<Exam.Domain> domains = new ArrayList<>(exam.domains());
        if (isPrivate && !exam.isWeighted()) {
            Set<String> largest = sizes.entrySet().stream()
                    .filter(it -> find(it.getKey(), exam.domains(), file).isEmpty())
                    .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                    .limit(Math.max(0, MAX_DOMAINS - domains.size()))
                    .map(Map.Entry::getKey)
                    .collect(Collectors.toSet());
            for (String label : sizes.keySet()) {
                if (largest.contains(label) && find(label, domains, file).isEmpty()) {
                    domains.add(newDomain(label, domains, file));
                }
            }
        }
        Map<String, Optional<Exam.Domain>> found = new HashMap<>();
        sizes.keySet().forEach(label -> found.put(label, find(label, domains, file)));
        return new DomainAssignment(
                exam.with(exam.id(), exam.name(), domains),
                file.questions().stream()
                        .map(question -> filed(question, found.getOrDefault(question.domain(), Optional.empty())))
                        .toList());
    }

    private static Question filed(Question question, Optional<Exam.Domain> domain) {
        String id = domain.map(Exam.Domain::id).orElse(null);
        String objective = domain.stream()
                .flatMap(it -> it.objectives().stream())
                .filter(it -> question.objective() != null && isNamed(it.name(), question.objective()))
                .map(Topic::id)
                .findFirst()
                .orElse(Objects.equals(id, question.domain()) ? question.objective() : null);
        return question.filedUnder(id, objective);
    }

    private static boolean isNamed(String name, String label) {
        return Words.squeezed(Words.shortened(name, MAX_NAME)).equals(Words.squeezed(Words.shortened(label, MAX_NAME)));
    }

    /** By name; by id only when the file has no blueprint of its own in which that id means something else. */
    private static Optional<Exam.Domain> find(String label, List<Exam.Domain> domains, Bank file) {
        Optional<String> described = nameIn(file, label);
        List<Exam.Domain> named = domains.stream()
                .filter(it -> isNamed(it.name(), described.orElse(label)))
                .toList();
        return (described.isEmpty() ? domains : named)
                .stream()
                        .filter(it -> it.id().equals(label))
                        .findFirst()
                        .or(() -> named.stream().findFirst());
    }

    private static Exam.Domain newDomain(String label, List<Exam.Domain> domains, Bank file) {
        boolean numbered = NUMBER.matcher(label).matches();
        String id = Stream.concat(
                        numbered ? Stream.of(label) : Stream.empty(),
                        Stream.iterate(1, number -> number + 1).map(String::valueOf))
                .filter(free -> domains.stream().noneMatch(it -> it.id().equals(free)))
                .findFirst()
                .orElseThrow();
        String name = nameIn(file, label).orElse(numbered ? "Domain " + label : label);
        List<Topic> objectives = new ArrayList<>();
        file.questions().stream()
                .filter(it -> label.equals(it.domain()))
                .map(Question::objective)
                .filter(Objects::nonNull)
                .filter(it -> !OBJECTIVE_NUMBER.matcher(it).matches())
                .distinct()
                .limit(MAX_DOMAINS)
                .forEach(it ->
                        objectives.add(new Topic(id + "." + (objectives.size() + 1), Words.shortened(it, MAX_NAME))));
        return new Exam.Domain(id, Words.shortened(name, MAX_NAME), 0, List.copyOf(objectives));
    }

    private static Optional<String> nameIn(Bank file, String domainId) {
        return Optional.ofNullable(file.exam())
                .flatMap(exam -> exam.domain(domainId))
                .map(Exam.Domain::name);
    }
}
