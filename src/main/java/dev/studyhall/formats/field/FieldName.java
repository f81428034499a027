package dev.studyhall.formats.field;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.formats.input.Vocabulary;
import dev.studyhall.platform.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a column's heading or a field's name stands for.
 *
 * @param slot the letter or number of the option that it belongs to, or empty
 * @param rank among names for the same thing, the lowest is preferred
 */
public record FieldName(Role role, String slot, int rank) {
    /** Those without a pattern here have their names in the vocabulary. */
    public enum Role {
        STEM,
        SCENARIO,
        CODE,
        OPTIONS,
        WRONG,
        KEY,
        KEY_INDEX,
        KEY_TEXT,
        REASONS,
        EXPLANATION,
        TRAP,
        REFERENCES,
        DOMAIN,
        OBJECTIVE,
        DIFFICULTY,
        AUTHOR,
        IMAGE,
        IMAGE_ALT,
        CHECKED,
        TYPE,
        FIXED_ORDER,
        SHUFFLE,
        OWN_ID,
        OPTION_IDS,
        CONCEPT,
        SET,
        OPTION("@OPTION?@SLOT(?:text)?|[ao](\\d)"),
        WHY("@REASON(?:for)?@OPTION?@SLOT|@OPTION?@SLOT@REASON"),
        FLAG("(?:is)?@OPTION?@SLOT(?:is)?correct|(?:is)?correct@SLOT"),
        NONE;

        @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable list.
        private final List<Pattern> names;

        Role() {
            String meaning = "column." + name().toLowerCase(Locale.ROOT) + ".";
            names = Stream.iterate(0, rank -> Vocabulary.has(meaning + rank), rank -> rank + 1)
                    .map(rank -> Vocabulary.pattern(meaning + rank))
                    .toList();
        }

        Role(String forms) {
            names = List.of(Pattern.compile(forms.replace("@OPTION", Vocabulary.of("column.one_option"))
                    .replace("@REASON", Vocabulary.of("column.one_reason"))
                    .replace("@SLOT", "([a-y]|\\d\\d?)")));
        }
    }

    public static final FieldName NONE = new FieldName(Role.NONE, "", 0);

    /** Templates add advice to a name: "Question - max 120 characters", "Options, separated by |", "HTML of the…". */
    private static final Pattern ADVICE = Pattern.compile(
            "(?is)\\((?![a-y1-9]\\)).*|(?:\\s[-–—]\\s(?!.$)|[,\\n]|\\sseparated\\b).*|^html of (?:the )?");

    public static FieldName of(String name) {
        // "Question #" is a number, which without its # would read as the question.
        if (name.isBlank() || name.length() > 200 || name.strip().endsWith("#")) {
            return NONE;
        }
        String word = Words.squeezed(ADVICE.matcher(name.strip()).replaceAll(""));
        for (Role role : Role.values()) {
            for (int rank = 0; rank < role.names.size(); rank++) {
                Matcher found = role.names.get(rank).matcher(word);
                if (found.matches()) {
                    String slot = found.groupCount() == 0
                            ? ""
                            : requireNonNullElse(found.group(1), String.valueOf(found.group(2)));
                    return new FieldName(
                            role,
                            slot.replaceFirst("^0(?=\\d)", ""),
                            role == Role.KEY && word.matches(".*\\d") ? -1 : rank);
                }
            }
        }
        return NONE;
    }

    public boolean is(Role wanted) {
        return role == wanted;
    }

    /** "Correct answer 1" and "Correct answer 2" make one key between them. */
    boolean isPartOfKey() {
        return role == Role.KEY && rank < 0;
    }

    public boolean offersOptions() {
        return role == Role.OPTION || role == Role.OPTIONS || role == Role.WRONG;
    }

    public boolean givesKey() {
        return role == Role.KEY || role == Role.KEY_INDEX || role == Role.KEY_TEXT;
    }
}
