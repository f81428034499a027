package dev.studyhall.formats.json;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import dev.studyhall.formats.BankSyntax;
import dev.studyhall.formats.input.FileLimits;
import dev.studyhall.formats.input.TextFile;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.text.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOFunction;

/**
 * Parses JSON or YAML into nodes whose scalars are all text, exactly as written. Left to itself, YAML would turn the
 * option {@code No} into false and the objective {@code 3.10} into 3.1.
 */
public final class JsonYamlParser {

    private JsonYamlParser() {}

    /** The whole of a file that has one document. */
    public static JsonNode read(TextFile source, BankSyntax syntax) {
        return parse(source, syntax, parser -> {
            if (parser.nextToken() == null) {
                throw new OperatorException("The file is empty.");
            }
            JsonNode root = value(parser);
            if (parser.nextToken() != null) {
                throw new OperatorException(
                        "A second document starts on " + line(parser) + ". Put it in a file of its own.");
            }
            return root;
        });
    }

    static <T> T parse(TextFile source, BankSyntax syntax, IOFunction<JsonParser, T> action) {
        try (JsonParser parser = syntax.mapper().createParser(source.reader())) {
            return action.apply(parser);
        } catch (StreamConstraintsException tooDeep) {
            throw String.valueOf(tooDeep.getMessage()).contains("nesting")
                    ? FileLimits.tooDeep()
                    : new OperatorException(
                            "A name or a value in the file is too long. Take out any picture that is embedded in it.",
                            tooDeep);
        } catch (JsonProcessingException malformed) {
            String near = malformed.getLocation() == null
                    ? ""
                    : " near line " + malformed.getLocation().getLineNr();
            String detail = String.valueOf(malformed.getOriginalMessage())
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith(" "))
                    .map(line -> line.replaceFirst("(?s) ?\\((?:start marker|for \\w+ starting) at .*", ""))
                    .collect(Collectors.joining(", "));
            throw new OperatorException(
                    "The file is not valid " + syntax + near + ": " + Words.shortened(detail, 200) + ". Mend it there.",
                    malformed);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static JsonNode value(JsonParser parser) throws IOException {
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            ObjectNode object = JsonNodeFactory.instance.objectNode();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String name = parser.currentName();
                parser.nextToken();
                object.set(name, value(parser));
            }
            return object;
        }
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            ArrayNode array = JsonNodeFactory.instance.arrayNode();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                array.add(value(parser));
            }
            return array;
        }
        return scalar(parser);
    }

    static JsonNode scalar(JsonParser parser) throws IOException {
        if (parser instanceof YAMLParser yaml && yaml.isCurrentAlias()) {
            throw new OperatorException("YAML aliases are not read, and " + line(parser)
                    + " has one. Write the text out, or put it in quotes.");
        }
        // Python writes an empty cell as NaN.
        return parser.currentToken() == JsonToken.VALUE_NULL
                        || (parser.currentToken() == JsonToken.VALUE_NUMBER_FLOAT
                                && parser.getText().equals("NaN"))
                ? JsonNodeFactory.instance.nullNode()
                : JsonNodeFactory.instance.textNode(requireNonNullElse(parser.getText(), ""));
    }

    private static String line(JsonParser parser) {
        return "line " + parser.currentTokenLocation().getLineNr();
    }
}
