package dev.studyhall.core.answer;

import dev.studyhall.platform.Registry;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;

/** The links that a feature adds to a breakdown. */
public interface BreakdownLinks {
    record Link(String label, String url) {}

    /** By member. It runs in the transaction that stores a burst of answers, so it must be quick. */
    Function<String, List<Link>> find(Tx tx, String workspace, Showing showing, Instant now);

    /** Those of all features. The function may read the database, so it works only during the transaction. */
    static Function<String, List<Link>> ofAll(
            Registry registry, Tx tx, String workspace, Showing showing, Instant now) {
        List<Function<String, List<Link>>> found = registry.all(BreakdownLinks.class).stream()
                .map(feature -> feature.find(tx, workspace, showing, now))
                .toList();
        return member ->
                found.stream().flatMap(links -> links.apply(member).stream()).toList();
    }
}
