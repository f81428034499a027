package dev.studyhall.core.question;

import dev.studyhall.platform.MemberException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A question as it is put to someone. It has no key, beyond its size.
 *
 * @param choose how many options make an answer
 */
public record AskedQuestion(
        @Nullable String domain,
        @Nullable Difficulty difficulty,
        String stem,
        @Nullable Image image,
        List<Line> lines,
        int choose) {
    public record Line(String letter, String optionId, String text) {}

    /** The options behind these letters. A letter that it lacks can only come from an altered payload. */
    public Set<String> optionIds(Set<String> letters) {
        Set<String> ids = lines.stream()
                .filter(line -> letters.contains(line.letter()))
                .map(Line::optionId)
                .collect(Collectors.toUnmodifiableSet());
        if (ids.size() != letters.size()) {
            throw MemberException.stale();
        }
        return ids;
    }
}
