package dev.studyhall.sandbox.blockkit;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An image block or element.
 *
 * @param pointer where it is among the blocks, such as {@code /2/accessory}
 */
public record BlockImage(String pointer, JsonNode json) {
    private static final Pattern FILE_URL = Pattern.compile("/files-pri/\\w+-(F\\w+)/");

    public static List<BlockImage> in(JsonNode blocks) {
        List<BlockImage> found = new ArrayList<>();
        for (int i = 0; i < blocks.size(); i++) {
            JsonNode block = blocks.path(i);
            found.add(new BlockImage("/" + i, block));
            found.add(new BlockImage("/" + i + "/accessory", block.path("accessory")));
            for (int j = 0; j < block.path("elements").size(); j++) {
                found.add(new BlockImage(
                        "/" + i + "/elements/" + j, block.path("elements").path(j)));
            }
        }
        found.removeIf(image -> !image.json().path("type").asText().equals("image"));
        return found;
    }

    public String altText() {
        return json.path("alt_text").asText();
    }

    /** Empty for a file in Slack. */
    public Optional<String> url() {
        return Optional.ofNullable(json.path("image_url").textValue());
    }

    /** Empty for a remote image. The block may name the file by its id or by its private URL. */
    public Optional<String> fileId() {
        String id = json.at("/slack_file/id").textValue();
        if (id != null) {
            return Optional.of(id);
        }
        Matcher url = FILE_URL.matcher(json.at("/slack_file/url").asText());
        return url.find() ? Optional.of(url.group(1)) : Optional.empty();
    }
}
