package dev.studyhall.core.question.check;

import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Holds each question of a set to the earlier ones: the same options, and another key. */
final class TwinCheck {
    /** A set's first question, and the id of the first to have each key. */
    private record Seen(Question first, Map<Set<String>, String> keys) {}

    private final Map<String, Seen> sets = new HashMap<>();

    /** Remembers the question, and returns its fault. */
    Optional<String> add(Question question) {
        String set = question.set();
        if (set == null) {
            return Optional.empty();
        }
        Seen seen = sets.computeIfAbsent(set, unseen -> new Seen(question, new HashMap<>()));
        if (!texts(question).equals(texts(seen.first()))) {
            return Optional.of("has other options than its twin " + seen.first().id());
        }
        return Optional.ofNullable(seen.keys().putIfAbsent(question.keyTexts(), question.id()))
                .map(twin -> "has the same key as its twin " + twin);
    }

    private static Set<String> texts(Question question) {
        return question.options().stream().map(Option::text).collect(Collectors.toSet());
    }
}
