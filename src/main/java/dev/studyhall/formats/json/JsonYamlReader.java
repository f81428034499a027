package dev.studyhall.formats.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import dev.studyhall.core.question.Question;
import dev.studyhall.formats.BankQuestionReader;
import dev.studyhall.formats.BankReader;
import dev.studyhall.formats.BankSyntax;
import dev.studyhall.formats.draft.DraftCollector;
import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.draft.SkipException;
import dev.studyhall.formats.field.FieldName;
import dev.studyhall.formats.field.FieldName.Role;
import dev.studyhall.formats.input.FileLimits;
import dev.studyhall.formats.input.SourceFile;
import dev.studyhall.formats.input.TextFile;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the questions in a JSON or YAML file, wherever they are nested. Each is handed on as soon as it is parsed. */
public final class JsonYamlReader {
    /** Values held at once: one question's, and whatever is not a question. */
    private static final int MAX_HELD = 200_000;

    private static final int MAX_VALUES = 3_000_000;
    private static final int MAX_NAMES = 2_000;

    private record NonQuestion(int line, JsonNode node) {}

    private final JsonParser parser;
    private final DraftCollector collector;
    private final Map<String, FieldName> headings = new HashMap<>();
    private int held;
    private int values;
    private int found;
    private int ownFormatCount;
    private boolean declaresOwnFormat;
    private String repeatedField = "";

    private JsonYamlReader(JsonParser parser, DraftCollector collector) {
        this.parser = parser;
        this.collector = collector;
    }

    public static Optional<String> read(SourceFile file, DraftCollector collector) {
        return SyntaxDetector.syntax(file.text().head()).map(syntax -> read(file.text(), syntax, collector));
    }

    private static String read(TextFile source, BankSyntax syntax, DraftCollector collector) {
        if (syntax == BankSyntax.YAML) {
            // Its parser takes time quadratic in a line's length.
            source.limitLines(2 * FileLimits.ITEM);
        }
        return JsonYamlParser.parse(source, syntax, parser -> {
            parser.disable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
            JsonYamlReader file = new JsonYamlReader(parser, collector);
            file.items("", true);
            return (file.declaresOwnFormat || file.ownFormatCount > 0 ? "Studyhall " : "") + syntax;
        });
    }

    private FieldName heading(String name) {
        FieldName known = headings.get(name);
        if (known == null && headings.size() >= MAX_NAMES) {
            // So many names are ids, or the stems themselves.
            return FieldName.NONE;
        }
        return known == null ? headings.computeIfAbsent(name, FieldName::of) : known;
    }

    /** A list's items, or a file's documents. Beside questions, an item that is not one gets a remark. */
    private ArrayNode items(String domain, boolean search) throws IOException {
        ArrayNode rest = JsonNodeFactory.instance.arrayNode();
        List<NonQuestion> nonQuestions = new ArrayList<>();
        boolean amongQuestions = search && "questions".equalsIgnoreCase(parser.currentName());
        for (JsonToken token = parser.nextToken();
                token != null && token != JsonToken.END_ARRAY;
                token = parser.nextToken()) {
            int line = parser.currentTokenLocation().getLineNr();
            int before = found;
            // In YAML an option can be the bare word null.
            JsonNode item = token == JsonToken.VALUE_NULL && parser instanceof YAMLParser
                    ? JsonNodeFactory.instance.textNode(parser.getText())
                    : value(domain, search);
            amongQuestions |= item == null;
            if (item != null && before == found) {
                rest.add(item);
                if (search && (item.isObject() || item.asText().length() > 4)) {
                    nonQuestions.add(new NonQuestion(line, item));
                }
            }
        }
        if (amongQuestions) {
            for (NonQuestion nonQuestion : nonQuestions) {
                found++;
                collector.add(new JsonItem(nonQuestion.node(), this::heading).nonQuestion(nonQuestion.line()));
            }
        }
        return rest;
    }

    /** Null for a question, which has gone to the collector. */
    private @Nullable JsonNode value(String domain, boolean search) throws IOException {
        if (++held > MAX_HELD || ++values > MAX_VALUES) {
            throw new OperatorException(
                    "The file holds too much that is not a question. Save only the list of questions.");
        }
        JsonToken token = parser.currentToken();
        return token == JsonToken.START_OBJECT
                ? object(domain, search)
                : token == JsonToken.START_ARRAY ? items(domain, search) : JsonYamlParser.scalar(parser);
    }

    private @Nullable JsonNode object(String inherited, boolean search) throws IOException {
        int line = parser.currentTokenLocation().getLineNr();
        boolean root = parser.getParsingContext().getParent().inRoot();
        boolean inList = parser.getParsingContext().getParent().inArray();
        int heldBefore = held - 1;
        int foundBefore = found;
        String domain = inherited;
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = parser.currentName();
            FieldName heading = heading(name);
            boolean isObject = parser.nextToken() == JsonToken.START_OBJECT;
            boolean stemObject = heading.is(Role.STEM) && heading.rank() == 0 && isObject;
            boolean insideQuestion = heading.is(Role.OPTIONS) || heading.is(Role.WRONG) || stemObject;
            JsonNode value = value(domain, search && !insideQuestion);
            if (value != null && object.replace(name, value) != null) {
                repeatedField = name;
            }
            boolean groupName = inList && (name.equalsIgnoreCase("name") || name.equalsIgnoreCase("title"));
            if (value != null && value.isTextual() && (heading.is(Role.DOMAIN) || groupName)) {
                domain = value.asText();
            }
            if (root && value != null) {
                declaresOwnFormat |= name.equalsIgnoreCase("format") && BankReader.declaresFormat(value);
            }
        }
        JsonItem item = new JsonItem(object, this::heading);
        if (!search || found > foundBefore || !item.isQuestion()) {
            return root && exam(object) ? JsonNodeFactory.instance.nullNode() : object;
        }
        found++;
        held = heldBefore;
        collector.add(collector.isKeeping() ? draft(item, object, line, inherited) : new QuestionDraft(line));
        repeatedField = "";
        return null;
    }

    private boolean exam(ObjectNode root) {
        for (Map.Entry<String, JsonNode> field : root.properties()) {
            try {
                if (field.getKey().equalsIgnoreCase("exam") && field.getValue().isObject()) {
                    collector.setExam(BankReader.exam(field.getValue()));
                    return true;
                }
            } catch (OperatorException foreign) {
                if (declaresOwnFormat) {
                    throw foreign;
                }
            }
        }
        return false;
    }

    private QuestionDraft draft(JsonItem item, ObjectNode object, int line, String domain) {
        QuestionDraft draft = item.hasOwnFields(declaresOwnFormat) ? ownDraft(item, object, line) : item.draft(line);
        if (draft.get(DraftField.DOMAIN).isEmpty()) {
            draft.add(DraftField.DOMAIN, domain);
        }
        return repeatedField.isEmpty()
                ? draft
                : draft.skip(new SkipException("\"" + Words.echo(repeatedField) + "\" is given twice"));
    }

    /** A file that does not declare our format may only resemble it, and its running numbers are no ids. */
    private QuestionDraft ownDraft(JsonItem item, ObjectNode object, int line) {
        if (!declaresOwnFormat && object.path("id").asText().matches("(?i)(?:q|question)?[ _-]?\\d*")) {
            object.remove("id");
        }
        try {
            Question question = BankQuestionReader.read(object, "");
            ownFormatCount++;
            return QuestionDraft.of(line, question);
        } catch (OperatorException fault) {
            String cause = String.valueOf(fault.getMessage());
            return declaresOwnFormat
                    ? item.stemOnly(line).skip(new SkipException(cause.substring(0, cause.length() - 1)))
                    : item.draft(line);
        }
    }
}
