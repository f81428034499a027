package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

/** One version of a modal or Home tab, with the errors shown under its inputs, keyed by block id. */
public record View(JsonNode json, String ownerId, Map<String, String> errors) implements Surface {
    @Override
    public String id() {
        return json.path("id").asText();
    }

    public String title() {
        return json.at("/title/text").asText();
    }

    @Override
    public JsonNode blocks() {
        return json.path("blocks");
    }

    @Override
    public String toString() {
        return "View " + id() + " " + title() + (errors.isEmpty() ? "" : " " + errors) + "\n" + text();
    }

    public String hash() {
        return json.path("hash").asText();
    }

    public boolean isModal() {
        return json.path("type").asText().equals("modal");
    }
}
