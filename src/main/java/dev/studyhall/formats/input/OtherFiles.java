package dev.studyhall.formats.input;

import dev.studyhall.formats.draft.DraftCollector;
import dev.studyhall.platform.OperatorException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Files that hold no questions that can be read. Each is refused with what to do instead. */
public final class OtherFiles {
    private static final Map<String, String> BY_SIGNATURE = Map.of(
            "25504446", "This is a PDF. Copy its text and paste it, or save it as plain text in UTF-8.",
            "d0cf11e0",
                    "This is an old Excel or Word file, or one with a password. Save it as .xlsx, .docx or plain text.",
            "7b5c727466", "This is rich text. Save it as .docx or as plain text in UTF-8, or paste its text.",
            "89504e47|ffd8ff|47494638|52494646.{8}57454250|.{8}66747970686569",
                    "This is a picture. Type or paste the questions as text.");
    private static final Pattern WEB_PAGE =
            Pattern.compile("(?i)\\s*+(?:<\\?xml[^>]*+>\\s*+)?(?:<!doctype html|<html[\\s>])");

    private OtherFiles() {}

    public static Optional<String> refuse(SourceFile file, DraftCollector collector) {
        String signature = HexFormat.of().formatHex(file.bytes(), 0, Math.min(file.bytes().length, 12));
        BY_SIGNATURE.forEach((opening, message) -> {
            if (Pattern.compile(opening).matcher(signature).lookingAt()) {
                throw new OperatorException(message);
            }
        });
        if (!file.isZip() && file.text().head().isBlank()) {
            throw new OperatorException("The file is empty. Choose the one that holds the questions.");
        }
        if (!file.isZip() && WEB_PAGE.matcher(file.text().head()).lookingAt()) {
            throw new OperatorException(
                    "This is a web page's source. Open it in a browser, copy the questions and paste them.");
        }
        return Optional.empty();
    }
}
