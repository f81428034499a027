package dev.studyhall.core.bank;

import dev.studyhall.core.question.Edit;
import dev.studyhall.core.question.Question;
import dev.studyhall.core.question.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Finds among a file's questions the one that differs from a stored question only by a typo, and has its key. */
final class NearCopies {
    /** Questions from one template share their parts, and comparing with all of them would take quadratic time. */
    private static final int COMPARED = 10;

    /** Characters at a stem's start and at its end. */
    private static final int END = 6;

    private final List<Question> questions;
    private final Map<Integer, List<Integer>> byPart = new HashMap<>();

    NearCopies(List<Question> questions, Collection<Integer> indexes) {
        this.questions = questions;
        for (int index : indexes) {
            for (int part : parts(questions.get(index))) {
                List<Integer> holders = byPart.computeIfAbsent(part, unseen -> new ArrayList<>(1));
                if (holders.size() < COMPARED) {
                    holders.add(index);
                }
            }
        }
    }

    Optional<Integer> of(Question stored) {
        return parts(stored).stream()
                .flatMap(part -> byPart.getOrDefault(part, List.of()).stream())
                .filter(index -> isNearCopy(stored, questions.get(index)))
                .findFirst();
    }

    /** One typo leaves at least one of these as it was: the stem, or the options with the stem's start or its end. */
    private static List<Integer> parts(Question question) {
        String stem = Wording.plain(question.stem());
        int options = question.options().stream()
                .mapToInt(it -> Wording.plain(it.text()).hashCode())
                .sum();
        int length = Math.min(END, stem.length() / 2);
        return List.of(
                stem.hashCode(),
                Objects.hash(options, stem.substring(0, length)),
                Objects.hash(options, stem.substring(stem.length() - length)));
    }

    private static boolean isNearCopy(Question stored, Question written) {
        if (stored.options().size() != written.options().size()
                || !Objects.equals(stored.image(), written.image())
                || !Wording.differAtMostByTypo(stored.stem(), written.stem())) {
            return false;
        }
        Question named = Edit.of(stored, written).after();
        return named.key().equals(stored.key())
                && named.options().stream()
                        .allMatch(option -> stored.options().stream()
                                .anyMatch(old -> old.id().equals(option.id())
                                        && Wording.differAtMostByTypo(old.text(), option.text())));
    }
}
