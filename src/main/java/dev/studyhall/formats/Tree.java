package dev.studyhall.formats;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import dev.studyhall.domain.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Parses a file into a tree whose scalars are all text, exactly as written. Left to itself, YAML would turn the
 * option {@code No} into false and the objective {@code 3.10} into 3.1.
 */
final class Tree {
    private Tree() {}

    static JsonNode read(Path file, Syntax syntax) {
        try {
            if (Files.size(file) > Syntax.MAX_BYTES) {
                throw new Fault(file + ": a bank file can be at most 10 MB. Split it into several in one folder.");
            }
            try (JsonParser parser = syntax.mapper().createParser(Files.readAllBytes(file))) {
                if (parser.nextToken() == null) {
                    throw new Fault(file + ": the file is empty.");
                }
                JsonNode root = value(parser, file);
                if (parser.nextToken() != null) {
                    throw new Fault(at(file, parser) + "a second document starts here. Put it in a file of its own.");
                }
                return root;
            }
        } catch (StreamConstraintsException tooDeep) {
            throw new Fault(
                    file + ": nested more than " + Syntax.MAX_NESTING
                            + " levels deep, or holds a value that is too long.",
                    tooDeep);
        } catch (JsonProcessingException malformed) {
            String line = malformed.getLocation() == null
                    ? ""
                    : ", near line " + malformed.getLocation().getLineNr();
            throw new Fault(
                    file + line + ": not valid " + syntax + " in UTF-8.\n"
                            + malformed.getOriginalMessage().strip(),
                    malformed);
        } catch (IOException unreadable) {
            throw new Fault(file + ": cannot be read (" + unreadable.getClass().getSimpleName() + ").", unreadable);
        }
    }

    static JsonNode read(byte[] bytes) {
        try (JsonParser parser = Syntax.YAML.mapper().createParser(bytes)) {
            parser.nextToken();
            return value(parser, Path.of(""));
        } catch (IOException malformed) {
            throw new Fault("No question was recognised.", malformed);
        }
    }

    private static JsonNode value(JsonParser parser, Path file) throws IOException {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            ObjectNode object = nodes.objectNode();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String name = parser.currentName();
                parser.nextToken();
                object.set(name, value(parser, file));
            }
            return object;
        }
        if (parser.currentToken() == JsonToken.START_ARRAY) {
            ArrayNode array = nodes.arrayNode();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                array.add(value(parser, file));
            }
            return array;
        }
        if (parser instanceof YAMLParser yaml && yaml.isCurrentAlias()) {
            throw new Fault(at(file, parser) + "YAML aliases are not read. Write the text out, or put it in quotes.");
        }
        return parser.currentToken() == JsonToken.VALUE_NULL ? nodes.nullNode() : nodes.textNode(parser.getText());
    }

    private static String at(Path file, JsonParser parser) {
        return file + ", line " + parser.currentTokenLocation().getLineNr() + ": ";
    }
}
