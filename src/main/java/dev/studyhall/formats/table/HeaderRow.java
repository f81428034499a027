package dev.studyhall.formats.table;

import dev.studyhall.formats.field.FieldName;
import dev.studyhall.formats.field.FieldName.Role;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A row of column headings.
 *
 * @param vendor whose template it is, or empty
 */
public record HeaderRow(List<String> names, List<FieldName> headings, String vendor) {
    private static final int MAX_COLUMNS = 200;

    /** Templates that count from 1, each known by headings that no other has together. */
    private static final Map<String, Pattern> VENDORS = Map.of(
            "Udemy", Pattern.compile("questiontype.*\\|answeroption1\\|.*\\|correct(?:response|answers)"),
            "Kahoot", Pattern.compile("\\|answer1max.*\\|timelimit"),
            "Quizizz", Pattern.compile("questiontext\\|questiontype\\|option1.*\\|timeinseconds"),
            "Blooket", Pattern.compile("questiontext\\|answer1.*\\|timelimit"));

    public static Optional<HeaderRow> of(List<String> row) {
        List<String> names = row.subList(0, Math.min(row.size(), MAX_COLUMNS));
        if (names.stream().filter(name -> !name.isBlank()).count() < 2) {
            return Optional.empty();
        }
        List<FieldName> headings = numbered(names);
        boolean hasStem = headings.stream().anyMatch(heading -> heading.is(Role.STEM));
        if (!hasStem || headings.stream().noneMatch(heading -> heading.offersOptions() || heading.givesKey())) {
            return Optional.empty();
        }
        String all = names.stream()
                .map(name -> Words.squeezed(Words.shortened(name, 60)))
                .collect(Collectors.joining("|"));
        String vendor = VENDORS.entrySet().stream()
                .filter(it -> it.getValue().matcher(all).find())
                .map(Map.Entry::getKey)
                .sorted()
                .findFirst()
                .orElse("");
        return Optional.of(new HeaderRow(List.copyOf(row), headings, vendor));
    }

    /** Columns that repeat one name, or share a merged heading, are the options in turn, with what belongs to each. */
    private static List<FieldName> numbered(List<String> names) {
        List<FieldName> headings = new ArrayList<>();
        List<String> words = names.stream()
                .map(name -> name.strip().toLowerCase(Locale.ROOT))
                .toList();
        String slot = "";
        int options = 0;
        for (int i = 0; i < names.size(); i++) {
            FieldName heading = FieldName.of(names.get(i));
            String word = words.get(i);
            boolean repeated = !word.isEmpty() && Collections.frequency(words, word) > 1;
            boolean merged = heading.is(Role.OPTIONS)
                    && i + 1 < names.size()
                    && words.get(i + 1).isEmpty()
                    && words.subList(i + 1, words.size()).stream().anyMatch(it -> !it.isEmpty());
            boolean spanned =
                    word.isEmpty() && options > 0 && headings.get(i - 1).is(Role.OPTION);
            boolean repeatedOption = repeated && (heading.is(Role.OPTIONS) || word.equals("answer"));
            if (merged || spanned || repeatedOption) {
                heading = new FieldName(Role.OPTION, Character.toString('a' + options++), 0);
            } else if (word.equals("q") && slot.equals("p")) {
                heading = new FieldName(Role.OPTION, word, 0);
            } else if (repeated && !slot.isEmpty() && (heading.is(Role.KEY) || heading.is(Role.EXPLANATION))) {
                heading = new FieldName(heading.is(Role.KEY) ? Role.FLAG : Role.WHY, slot, 0);
            }
            slot = heading.is(Role.OPTION) ? heading.slot() : slot;
            headings.add(heading);
        }
        return headings;
    }

    boolean offersOptions() {
        return headings.stream().anyMatch(FieldName::offersOptions) || optionColumn() >= 0;
    }

    boolean isOwnFormat() {
        return column(heading -> heading.is(Role.OWN_ID)) >= 0;
    }

    int column(Predicate<FieldName> wanted) {
        return IntStream.range(0, headings.size())
                .filter(i -> wanted.test(headings.get(i)))
                .boxed()
                .min(Comparator.comparingInt(i -> headings.get(i).rank()))
                .orElse(-1);
    }

    /** In a table with a row for each option, the column of their text; otherwise -1. */
    int optionColumn() {
        boolean optionsInColumns =
                column(it -> it.is(Role.OPTION) || it.is(Role.WRONG) || (it.is(Role.OPTIONS) && it.rank() < 2)) >= 0;
        return flagColumn() < 0 || optionsInColumns
                ? -1
                : named("(?:option|choice|answer|answeroption|answerchoice)(?:text)?");
    }

    int flagColumn() {
        return named("(?:is)?(?:correct|right)");
    }

    private int named(String pattern) {
        return IntStream.range(0, headings.size())
                .filter(i -> Words.squeezed(names.get(i)).matches(pattern))
                .findFirst()
                .orElse(-1);
    }
}
