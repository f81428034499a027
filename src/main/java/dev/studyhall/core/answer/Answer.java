package dev.studyhall.core.answer;

import java.util.Set;

/**
 * What a member picked.
 *
 * @param picked option ids
 * @param ranked whether it was given to a channel post while that was open
 * @param guessed whether the member says that it was luck
 */
public record Answer(Set<String> picked, boolean ranked, boolean guessed) {
    /** For a question that was left blank. */
    public static final Answer NONE = new Answer(Set.of(), false, false);
}
