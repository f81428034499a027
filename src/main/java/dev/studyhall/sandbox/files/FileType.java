package dev.studyhall.sandbox.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Locale;
import java.util.Map;

/** Slack's name for a kind of file, and its media type. */
public record FileType(String name, String mimetype) {
    private static final Map<String, FileType> BY_SIGNATURE = Map.of(
            "\211PNG", new FileType("png", "image/png"),
            "\377\330\377", new FileType("jpg", "image/jpeg"),
            "GIF8", new FileType("gif", "image/gif"));

    /** Only its content makes a file an image, whatever it is called. */
    public static FileType of(String fileName, byte[] bytes) {
        String start = new String(bytes, 0, Math.min(4, bytes.length), ISO_8859_1);
        return BY_SIGNATURE.entrySet().stream()
                .filter(known -> start.startsWith(known.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseGet(() -> byExtension(extension(fileName)));
    }

    public static String extension(String fileName) {
        int dot = fileName.lastIndexOf('.');
        return dot < 0 ? "" : fileName.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    boolean isImage() {
        return mimetype.startsWith("image/");
    }

    private static FileType byExtension(String extension) {
        return switch (extension) {
            case "csv" -> new FileType("csv", "text/csv");
            case "txt" -> new FileType("text", "text/plain");
            case "md" -> new FileType("markdown", "text/plain");
            case "yml" -> new FileType("yaml", "text/plain");
            case "tsv", "json", "yaml", "xml", "html" -> new FileType(extension, "text/plain");
            case "pdf", "zip" -> new FileType(extension, "application/" + extension);
            case "xlsx" -> new FileType("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet");
            default -> new FileType("binary", "application/octet-stream");
        };
    }
}
