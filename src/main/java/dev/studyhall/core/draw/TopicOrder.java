package dev.studyhall.core.draw;

import dev.studyhall.core.group.Group;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.database.Tx;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * The topics that a channel's questions come from first.
 *
 * @param earlier those that are mixed in
 */
public record TopicOrder(List<String> first, List<String> earlier) {
    public static final TopicOrder NONE = new TopicOrder(List.of(), List.of());

    /** One question in this many is from an earlier topic. */
    private static final int MIX = 4;

    /** A feature that chooses a channel's topics while it has no focus. */
    public interface Source {
        TopicOrder topicsOf(Tx tx, Group group, LocalDate date);
    }

    public static TopicOrder of(Registry registry, Tx tx, Group group, LocalDate date) {
        Optional<String> focus = group.focusOn(date);
        if (focus.isPresent()) {
            return new TopicOrder(List.of(focus.get()), List.of());
        }
        return registry.all(Source.class).stream()
                .map(source -> source.topicsOf(tx, group, date))
                .filter(order -> !order.equals(NONE))
                .findFirst()
                .orElse(NONE);
    }

    /** Lower comes first. {@code turn} counts the questions that came before this one. */
    public int rank(Candidate candidate, int turn) {
        boolean earlierTurn = turn % MIX == MIX - 1;
        if (first.stream().anyMatch(candidate::isAbout)) {
            return earlierTurn ? 1 : 0;
        }
        if (earlier.stream().anyMatch(candidate::isAbout)) {
            return earlierTurn ? 0 : 1;
        }
        return 2;
    }
}
