package dev.studyhall.formats.text;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.field.FieldName;
import dev.studyhall.formats.text.line.LinePrefix;
import dev.studyhall.formats.text.line.LineReader;
import dev.studyhall.formats.text.line.OptionLine;
import dev.studyhall.formats.text.line.TextLine;
import dev.studyhall.formats.text.line.TextLine.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The YAML between two rules at the top of a Markdown page, which may hold the stem. */
final class FrontMatter {
    private static final YAMLMapper YAML = new YAMLMapper();
    private static final Pattern FIELD = Pattern.compile("[\\w-]{1,40}:(?: .{0,6000})?|[ -].{0,6000}");
    private static final int MAX_LINES = 40;

    private FrontMatter() {}

    /** Takes it, if it comes next, and returns what it says of a question as ordinary lines. */
    static Optional<List<TextLine>> take(LineReader lines) {
        StringBuilder yaml = new StringBuilder();
        int end = 1;
        for (TextLine line = lines.peek(end); line == null || !line.raw().equals("---"); line = lines.peek(++end)) {
            OptionLine bullet = line == null ? null : line.bullet();
            boolean option = bullet != null && (bullet.ticked() != null || bullet.family() == OptionLine.Family.LETTER);
            if (line == null || option || !FIELD.matcher(line.raw()).matches()) {
                return Optional.empty();
            }
            if (end > MAX_LINES || (end == 1 && line.gap() > 0)) {
                return Optional.empty();
            }
            yaml.append(line.raw()).append('\n');
        }
        // Further down, only the front matter of a question's own page is expected.
        boolean expected =
                requireNonNull(lines.peek(0)).number() < 4 || yaml.toString().contains("question:");
        JsonNode fields = parsed(expected ? yaml.toString() : "");
        if (!fields.isObject()
                || fields.properties().stream()
                        .anyMatch(field -> FieldName.of(field.getKey()).offersOptions())) {
            return Optional.empty();
        }
        TextLine first = lines.take(end + 1).get(0);
        List<TextLine> result = new ArrayList<>();
        fields.properties().forEach(field -> {
            LinePrefix prefix = LinePrefix.of(field.getKey() + ":", false);
            if (field.getValue().isValueNode()
                    && Set.of(Kind.START, Kind.LABEL, Kind.ANSWER).contains(prefix.kind())) {
                result.add(first.as(new LinePrefix(
                        prefix.kind(),
                        prefix.label(),
                        0,
                        field.getValue().asText().strip())));
            }
        });
        if (result.stream().noneMatch(line -> line.is(Kind.START))) {
            return Optional.of(List.of(first));
        }
        // An empty start first, so that the labels count as the question's own.
        result.sort(Comparator.comparing(line -> line.is(Kind.ANSWER) ? 2 : line.is(Kind.START) ? 1 : 0));
        result.add(0, first.as(LinePrefix.of(Kind.START, "")));
        result.removeIf(line ->
                line.is(Kind.LABEL) && !line.isMetadata() && line.label().part() != DraftField.REFERENCES);
        return Optional.of(result);
    }

    private static JsonNode parsed(String yaml) {
        try {
            return yaml.isEmpty() ? YAML.missingNode() : YAML.readTree(yaml);
        } catch (JsonProcessingException notYaml) {
            return YAML.missingNode();
        }
    }
}
