package dev.studyhall.core.question.check;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Question;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The faults that show in one question alone. */
final class QuestionCheck {
    private QuestionCheck() {}

    static List<String> faults(Question question, @Nullable Exam exam) {
        List<String> faults = new ArrayList<>();
        List<String> missing = missing(question);
        if (!missing.isEmpty()) {
            faults.add("missing " + String.join(", ", missing));
        }
        int right = question.key().size();
        ChooseCount.fault(question).ifPresent(faults::add);
        if (question.options().stream()
                        .map(option -> option.text().strip())
                        .distinct()
                        .count()
                < question.options().size()) {
            faults.add("two options have the same text");
        }
        if (right == question.options().size()) {
            faults.add("every option is marked correct");
        }
        if (!question.fixedOrder()) {
            question.positionReference()
                    .ifPresent(words -> faults.add(
                            "refers to a letter or position (\"" + words + "\"), so its options cannot be shuffled"));
        }
        faults.addAll(ProductNames.outdated(question));
        if (exam != null && !exam.domains().isEmpty()) {
            misplaced(question, exam).ifPresent(faults::add);
        }
        return faults;
    }

    private static List<String> missing(Question question) {
        Map<String, Boolean> absent = new LinkedHashMap<>();
        absent.put("domain", question.domain() == null);
        absent.put("objective", question.objective() == null);
        absent.put("difficulty", question.difficulty() == null);
        question.options().forEach(option -> absent.put("why for option " + option.id(), option.why() == null));
        absent.put("explanation", question.explanation() == null);
        absent.put("trap", question.trap() == null);
        absent.put("references", question.references().isEmpty());
        absent.put("checked", question.checked() == null);
        return absent.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Optional<String> misplaced(Question question, Exam exam) {
        if (question.domain() == null) {
            return Optional.empty();
        }
        Exam.Domain domain = exam.domain(question.domain()).orElse(null);
        if (domain == null) {
            return Optional.of("the blueprint has no domain " + question.domain());
        }
        boolean known = question.objective() == null
                || domain.objectives().isEmpty()
                || domain.objectives().stream()
                        .anyMatch(objective -> objective.id().equals(question.objective()));
        return known
                ? Optional.empty()
                : Optional.of("domain " + domain.id() + " has no objective " + question.objective());
    }
}
