package dev.studyhall.formats.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.core.question.Question;
import dev.studyhall.formats.draft.DraftOption;
import dev.studyhall.formats.draft.SkipException;
import dev.studyhall.formats.input.Vocabulary;
import dev.studyhall.formats.moodle.MoodleValues;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Options that are more than a list of texts: objects, pairs, or a map from letters to texts or from texts to flags. */
final class JsonOptions {
    private static final List<String> SCORE_FIELDS = Vocabulary.list("option.score");

    private static final Pattern SLOT =
            Pattern.compile("(?i)(?:option|answer|choice|opt)?[ _-]?\\(?([a-y]|\\d\\d?)[.)]?");

    private JsonOptions() {}

    static boolean isStructured(JsonNode options) {
        return options.isObject() || options.valueStream().anyMatch(JsonNode::isContainerNode);
    }

    static List<DraftOption> read(JsonNode options) {
        if (options.size() > 2 * Question.MAX_OPTIONS) {
            throw new SkipException("a question can have at most " + Question.MAX_OPTIONS + " options");
        }
        if (options.path("text").isArray()) {
            // Parallel lists: {"text": […], "label": […]}
            return IntStream.range(0, Math.min(options.path("text").size(), Question.MAX_OPTIONS + 1))
                    .mapToObj(i -> DraftOption.of(
                                    JsonItem.text(options.path("text").path(i)))
                            .withLabel(options.path("label").path(i).asText()))
                    .toList();
        }
        List<Map<String, String>> all =
                options.valueStream().map(JsonOptionFields::fields).toList();
        List<DraftOption> choices = new ArrayList<>();
        if (options.isObject()) {
            boolean slots = options.properties().stream()
                    .map(it -> SLOT.matcher(it.getKey()))
                    .allMatch(it -> it.matches() && "abAB012".contains(it.group(1)));
            options.properties().forEach(it -> choices.add(fromField(it.getKey(), it.getValue(), all, slots)));
        } else {
            options.forEach(option -> choices.add(fromListItem(option, all)));
        }
        List<DraftOption> markedByScore = new ArrayList<>(markedByScore(choices, all));
        if (options.isObject()
                && markedByScore.stream().allMatch(choice -> choice.label().matches("[A-Ya-y]|\\d\\d?"))) {
            // The fields of an object have no order of their own.
            markedByScore.sort(Comparator.comparingInt(
                            (DraftOption choice) -> choice.label().length())
                    .thenComparing(DraftOption::label));
        }
        return markedByScore;
    }

    private static DraftOption fromField(String name, JsonNode value, List<Map<String, String>> all, boolean slots) {
        String text = JsonItem.text(value);
        // {"A": "True", "B": "False"} is a true/false question; {"3": false, "4": true} has its texts as names.
        if (value.isValueNode() && areFlags(all) && !slots) {
            return DraftOption.of(name).marked(text.equalsIgnoreCase("true"));
        }
        Matcher slot = SLOT.matcher(name);
        return (value.isObject() ? JsonOptionFields.choice(JsonOptionFields.fields(value), all) : DraftOption.of(text))
                .withLabel(slot.matches() ? slot.group(1) : name);
    }

    private static boolean areFlags(List<Map<String, String>> all) {
        return all.stream()
                .allMatch(fields -> fields.size() == 1
                        && fields.values().stream()
                                .allMatch(it -> it.equalsIgnoreCase("true") || it.equalsIgnoreCase("false")));
    }

    private static DraftOption fromListItem(JsonNode option, List<Map<String, String>> all) {
        if (option.isArray()) {
            String first = JsonItem.text(option.path(0));
            String second = JsonItem.text(option.path(1));
            return first.matches("[A-Ya-y]") && !second.matches("(?i)true|false")
                    ? DraftOption.of(second).withLabel(first)
                    : DraftOption.of(first).marked(JsonOptionFields.flag(second));
        }
        if (option.size() == 1 && !JsonOptionFields.hasText(option)) {
            // In YAML, "- A: Paris" and an unquoted "- Note: this" are both maps.
            Map.Entry<String, JsonNode> only = option.properties().iterator().next();
            String text = JsonItem.text(only.getValue());
            if (only.getKey().matches("(?i)correct|right|wrong|incorrect")) {
                return DraftOption.of(text).marked(JsonOptionFields.flag(only.getKey()));
            }
            return only.getKey().matches("[A-Ya-y]")
                    ? DraftOption.of(text).withLabel(only.getKey())
                    : areFlags(all)
                            ? DraftOption.of(only.getKey()).marked(JsonOptionFields.flag(text))
                            : DraftOption.of(only.getKey() + ": " + text);
        }
        return option.isObject()
                ? JsonOptionFields.choice(JsonOptionFields.fields(option), all)
                : DraftOption.of(JsonItem.text(option));
    }

    /** Scores count only if no option has a flag. If one option has the full score, a partial score is wrong. */
    private static List<DraftOption> markedByScore(List<DraftOption> choices, List<Map<String, String>> all) {
        String field = SCORE_FIELDS.stream()
                .filter(name -> all.stream().anyMatch(fields -> fields.containsKey(name)))
                .findFirst()
                .orElse(null);
        if (field == null || choices.stream().anyMatch(choice -> choice.right() != null)) {
            return choices;
        }
        List<Double> scores = all.stream()
                .map(fields -> MoodleValues.percent(fields.getOrDefault(field, "")))
                .toList();
        double best = Collections.max(scores);
        if (scores.stream().allMatch(score -> score > 0)
                || (!field.equals("fraction") && scores.stream().anyMatch(score -> score > 0 && score < best))) {
            throw new SkipException("its options carry points, which do not say which are right");
        }
        boolean whole = best == 100 || best == 1;
        return IntStream.range(0, choices.size())
                .mapToObj(i -> choices.get(i).marked(whole ? scores.get(i) == best : scores.get(i) > 0))
                .toList();
    }
}
