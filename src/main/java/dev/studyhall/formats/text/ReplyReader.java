package dev.studyhall.formats.text;

import com.fasterxml.jackson.core.JsonParser;
import dev.studyhall.formats.BankSyntax;
import dev.studyhall.formats.Readers;
import dev.studyhall.formats.draft.DraftCollector;
import dev.studyhall.formats.input.SourceFile;
import dev.studyhall.formats.json.JsonYamlReader;
import dev.studyhall.formats.json.SyntaxDetector;
import dev.studyhall.formats.markup.MarkdownBlocks;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.input.CharSequenceReader;

/** Questions that were copied from a chat, with an assistant's words or a code block around them. Lines keep their numbers. */
public final class ReplyReader {
    private static final Pattern OWN_FORMAT = Pattern.compile("\\{\\s*+\"format\"\\s*+:\\s*+1\\b");

    private static final int MAX_REPLY = 1_000_000;

    private ReplyReader() {}

    /** Every JSON document in our own format, wherever it stands among other words. */
    public static Optional<String> readOwnFormat(SourceFile file, DraftCollector collector) {
        String head = file.text().head();
        if (file.bytes().length > MAX_REPLY || !OWN_FORMAT.matcher(head).find() || isWholeFile(file)) {
            return Optional.empty();
        }
        String whole = new String(file.bytes(), StandardCharsets.UTF_8).replace('\u00a0', ' ');
        StringBuilder documents = new StringBuilder();
        Matcher opening = OWN_FORMAT.matcher(whole);
        for (int from = 0; opening.find(from); ) {
            documents.append(whole.substring(from, opening.start()).replaceAll("[^\\n]", ""));
            from = end(whole, opening.start());
            documents.append(whole, opening.start(), from);
        }
        return JsonYamlReader.read(file.as(documents), collector);
    }

    /** JSON or YAML from top to bottom needs nothing taken off. */
    private static boolean isWholeFile(SourceFile file) {
        return SyntaxDetector.syntax(file.text().head()).isPresent()
                && new String(file.bytes(), StandardCharsets.UTF_8).strip().matches("(?s).*[}\\]]");
    }

    /** A document that is damaged runs to the end, for its reader to say where. */
    private static int end(String text, int start) {
        try (JsonParser parser = BankSyntax.JSON.mapper().createParser(new CharSequenceReader(text, start))) {
            parser.disable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION).nextToken();
            return start + (int) parser.skipChildren().currentLocation().getCharOffset();
        } catch (IOException damaged) {
            return text.length();
        }
    }

    /** A file that is one code block and nothing else. */
    public static Optional<String> readWrapped(SourceFile file, DraftCollector collector) {
        return file.text().head().startsWith("```") ? readCode(file, collector, true) : Optional.empty();
    }

    /** A file whose only questions are in its code blocks. */
    public static Optional<String> readCodeBlocks(SourceFile file, DraftCollector collector) {
        return readCode(file, collector, false);
    }

    private static Optional<String> readCode(SourceFile file, DraftCollector collector, boolean nothingElse) {
        MarkdownBlocks blocks = new MarkdownBlocks(file.text());
        StringBuilder code = new StringBuilder();
        Iterator<String> lines = file.text().lines();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next();
            if (nothingElse && !blocks.isCode(number) && !line.isBlank()) {
                return Optional.empty();
            }
            code.append(blocks.isCode(number) && !blocks.opensCode(number) && !blocks.closesCode(number) ? line : "")
                    .append('\n');
        }
        return code.toString().isBlank() || file.depth() > 1
                ? Optional.empty()
                : Readers.read(file.as(code), collector);
    }
}
