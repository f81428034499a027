package dev.studyhall.core.answer;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.database.Tx;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What a breakdown knows of its member's notebook. */
public interface SavedNotes {
    /** For those of the members who have saved the question; empty without a note. It runs in the transaction that stores a burst of answers. */
    Map<String, String> byMember(Tx tx, String workspace, long questionId, List<String> members);

    static Function<String, Optional<String>> ofAll(
            Registry registry, Tx tx, String workspace, long questionId, List<String> members) {
        Map<String, String> notes = new HashMap<>();
        registry.all(SavedNotes.class)
                .forEach(feature -> notes.putAll(feature.byMember(tx, workspace, questionId, members)));
        return member -> Optional.ofNullable(notes.get(member));
    }

    /** The same for one member. */
    static Optional<String> of(Registry registry, Tx tx, Member member, long questionId) {
        return ofAll(registry, tx, member.workspace(), questionId, List.of(member.id()))
                .apply(member.id());
    }
}
