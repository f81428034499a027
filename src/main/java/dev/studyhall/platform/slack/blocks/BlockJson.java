package dev.studyhall.platform.slack.blocks;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonSerializer;
import com.slack.api.model.block.element.RichTextSectionElement.TextStyle;
import com.slack.api.util.json.GsonFactory;

/** Writes blocks and views as JSON. The SDK would give each styled run all eight flags, which triples its size. */
public final class BlockJson {
    private static final Gson SDK = GsonFactory.createSnakeCase();
    private static final Gson GSON = SDK.newBuilder()
            .disableHtmlEscaping()
            .registerTypeAdapter(
                    TextStyle.class, (JsonSerializer<TextStyle>) (style, type, context) -> trueFlags(style))
            .create();

    private BlockJson() {}

    public static String text(Object value) {
        return GSON.toJson(value);
    }

    public static JsonElement tree(Object value) {
        return GSON.toJsonTree(value);
    }

    private static JsonObject trueFlags(TextStyle style) {
        JsonObject flags = SDK.toJsonTree(style).getAsJsonObject();
        flags.asMap().values().removeIf(flag -> !flag.getAsBoolean());
        return flags;
    }
}
