package dev.studyhall.features.notebook;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.platform.text.Phrase;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a member should remember from their misses and saved questions.
 *
 * @param open questions that are left out because the member can still score with them
 * @param older misses that are left out for room
 */
public record CheatSheet(Exam exam, LocalDate date, List<Section> sections, int open, int older) {
    public record Section(String domain, List<Item> items) {}

    /** The idea and the trap are CommonMark. The heading and the note are plain text, and may be empty. */
    public record Item(
            String heading, String idea, @Nullable String trap, String note) {}

    public int size() {
        return sections.stream().mapToInt(section -> section.items().size()).sum();
    }

    /** Empty when nothing is left out. */
    public String leftOut() {
        return ((open == 0
                                ? ""
                                : "Left out for now: " + Phrase.count(open, "question")
                                        + " that you can still answer in a channel or your mock. ")
                        + (older == 0 ? "" : "Left out for room: your oldest " + Phrase.number(older) + " missed."))
                .strip();
    }
}
