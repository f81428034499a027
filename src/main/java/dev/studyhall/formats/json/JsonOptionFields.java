package dev.studyhall.formats.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.formats.draft.CellValues;
import dev.studyhall.formats.draft.DraftOption;
import dev.studyhall.formats.draft.SkipException;
import dev.studyhall.formats.input.Vocabulary;
import dev.studyhall.platform.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** An option that is an object. Which field is its text, and which its id, is found by comparing all options. */
final class JsonOptionFields {
    private static final List<String> TEXTS = Vocabulary.list("option.text");
    private static final List<String> IDS = Vocabulary.list("option.id");
    private static final List<String> FLAGS = Vocabulary.list("option.flag");
    private static final List<String> REASONS = Vocabulary.list("option.reason");

    private JsonOptionFields() {}

    static boolean hasText(JsonNode option) {
        return fields(option).keySet().stream().anyMatch(TEXTS::contains);
    }

    static DraftOption choice(Map<String, String> fields, List<Map<String, String>> all) {
        List<String> present = TEXTS.stream().filter(fields::containsKey).toList();
        String textField = present.stream()
                .filter(name -> TEXTS.indexOf(name) < TEXTS.indexOf("answer")
                        || !(holdsLetters(name, all) || holdsFlags(name, all)))
                .findFirst()
                .orElse(present.isEmpty() ? "" : present.get(0));
        if (present.isEmpty()
                && fields.entrySet().stream()
                        .anyMatch(it -> !isKnown(it.getKey()) && !it.getValue().isBlank())) {
            throw new SkipException("an option has no field for its text");
        }
        DraftOption choice = DraftOption.of(fields.getOrDefault(textField, ""));
        for (String name : fields.keySet()) {
            boolean flag =
                    FLAGS.contains(name) && !name.equals(textField) && (!TEXTS.contains(name) || holdsFlags(name, all));
            if (flag) {
                boolean right = flag(fields.get(name));
                if (choice.right() != null && !choice.right().equals(right)) {
                    throw new SkipException("an option is marked both right and wrong");
                }
                choice = choice.marked(right);
            } else if (isMisspeltCorrect(name)) {
                throw new SkipException(
                        "an option has the field \"" + name + "\", which looks like a misspelt \"correct\"");
            }
        }
        List<String> ids = IDS.stream()
                .filter(name -> fields.containsKey(name) && !name.equals(textField) && !holdsFlags(name, all))
                .toList();
        String idField = ids.stream()
                .filter(name -> holdsLetters(name, all)
                        && !all.get(0).getOrDefault(name, "").equalsIgnoreCase("a"))
                .findFirst()
                .orElse(ids.isEmpty() ? "" : ids.get(0));
        return choice.withLabel(fields.getOrDefault(idField, "").strip())
                .withReason(REASONS.stream()
                        .map(name -> fields.getOrDefault(name, ""))
                        .filter(why -> !why.isBlank())
                        .findFirst()
                        .orElse(""));
    }

    private static boolean isKnown(String name) {
        return Stream.of(TEXTS, IDS, FLAGS, REASONS).anyMatch(names -> names.contains(name))
                || name.equals("incorrect");
    }

    private static boolean isMisspeltCorrect(String name) {
        return !isKnown(name)
                && name.length() < 10
                && Words.nearest(name, List.of("correct")).isPresent();
    }

    static boolean flag(String value) {
        return CellValues.flag(value)
                .orElseThrow(
                        () -> new SkipException("the mark \"" + Words.echo(value) + "\" is neither true nor false"));
    }

    /** Whether that field holds the letters A, B, C… in some order. */
    private static boolean holdsLetters(String name, List<Map<String, String>> all) {
        return all.stream()
                        .map(fields -> fields.getOrDefault(name, "").toLowerCase(Locale.ROOT))
                        .filter(it -> it.length() == 1 && it.charAt(0) >= 'a' && it.charAt(0) < 'a' + all.size())
                        .distinct()
                        .count()
                == all.size();
    }

    private static boolean holdsFlags(String name, List<Map<String, String>> all) {
        return all.stream()
                .map(fields -> fields.getOrDefault(name, "false"))
                .allMatch(it -> it.equals("true") || it.equals("false"));
    }

    /** By name, in lower case and without separators. A scalar is its own nameless field. */
    static Map<String, String> fields(JsonNode option) {
        Map<String, String> fields = new HashMap<>();
        for (Map.Entry<String, JsonNode> field : option.properties()) {
            String name = field.getKey().toLowerCase(Locale.ROOT);
            fields.put(name.replace("_", "").replace("-", "").replace(" ", ""), JsonItem.text(field.getValue()));
        }
        return option.isObject() ? fields : Map.of("", JsonItem.text(option));
    }
}
