package dev.studyhall.formats.draft;

import dev.studyhall.core.question.Difficulty;
import dev.studyhall.core.question.Reference;
import dev.studyhall.formats.input.Vocabulary;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.text.Words;
import dev.studyhall.platform.time.Dates;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The optional facts about a question. One that cannot be understood is left out, and the question still works. */
public final class MetadataParser {
    private static final Pattern LINK = Pattern.compile(
            "\\[([^\\[\\]\\n]{1,300}+)]\\((https?://[^\\s()]{1,2000}+(?:\\([^\\s()]{0,200}+\\)[^\\s()]{0,200}+)?)[^)\\n]{0,200}+\\)|(https?://[^\\s<>\"|]{1,2000}+)");
    private static final int MAX_REFERENCES = 20;

    private static final Map<Difficulty, Pattern> LEVELS = Stream.of(Difficulty.values())
            .collect(Collectors.toMap(level -> level, level -> Vocabulary.pattern("value." + level.word())));

    private MetadataParser() {}

    public static @Nullable Difficulty difficulty(String word) {
        return LEVELS.entrySet().stream()
                .filter(level -> !word.isEmpty()
                        && level.getValue().matcher(Words.squeezed(word)).matches())
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(null);
    }

    /** Markdown links, and addresses whose title is what stands before them on their line. */
    public static List<Reference> references(String text) {
        List<Reference> found = new ArrayList<>();
        if (!text.contains("http")) {
            return List.of();
        }
        Matcher link = LINK.matcher(text);
        for (int from = 0; found.size() < MAX_REFERENCES && link.find(); from = link.end()) {
            if (link.group(3) == null) {
                found.add(new Reference(link.group(1).replace("**", "").strip(), link.group(2)));
            } else {
                String before = text.substring(Math.max(from, text.lastIndexOf('\n', link.start()) + 1), link.start());
                String title = before.length() > 300 ? "" : before.replaceAll("^[-*•,;|\\s]+|[-–:(<\\s]{1,5}$", "");
                String url = link.group(3).replaceFirst(link.group(3).contains("(") ? "[.,;]$" : "[.,;)]{1,2}$", "");
                found.add(new Reference(title.isEmpty() ? url : title, url));
            }
        }
        return found.stream()
                .filter(it -> it.url().matches("https?://\\S{1,2000}"))
                .distinct()
                .toList();
    }

    static @Nullable LocalDate date(String text) {
        try {
            return text.isBlank() || text.length() > 40
                    ? null
                    : Dates.withYear(text.strip()).orElse(null);
        } catch (MemberException ambiguous) {
            return null;
        }
    }
}
