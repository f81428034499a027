package dev.studyhall.sandbox.blockkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The rules for modals and the Home tab. Each check returns the broken rules. */
public final class ViewRules {
    private ViewRules() {}

    public static List<String> checkModal(JsonNode json) {
        JsonField view = common(json, "modal", SurfaceType.MODAL);
        view.at("title").plainText(24);
        view.optional("submit", submit -> submit.plainText(24));
        view.optional("close", close -> close.plainText(24));
        if (!json.has("submit") && !inputBlockIds(json).isEmpty()) {
            view.reject("a modal with input blocks needs submit");
        }
        return view.problems();
    }

    public static List<String> checkHome(JsonNode json) {
        JsonField view = common(json, "home", SurfaceType.HOME);
        view.only("type", "blocks", "private_metadata", "callback_id", "external_id");
        return view.problems();
    }

    public static List<String> checkSize(JsonNode json) {
        JsonField view = JsonField.root(json, "view");
        view.count(json.toString().getBytes(UTF_8).length, 0, 250_000, "bytes");
        return view.problems();
    }

    /** A member never sees an error that has no input to appear under. */
    public static List<String> checkErrors(JsonNode errors, JsonNode view) {
        JsonField root = JsonField.root(errors, "errors");
        if (!errors.isObject() || errors.isEmpty()) {
            root.reject("must name at least one input block");
        }
        Set<String> inputs = inputBlockIds(view);
        errors.fieldNames().forEachRemaining(blockId -> {
            root.at(blockId).string(JsonField.UNLIMITED);
            if (!inputs.contains(blockId)) {
                root.at(blockId).reject("is not an input block of this view");
            }
        });
        return root.problems();
    }

    private static JsonField common(JsonNode json, String type, SurfaceType place) {
        JsonField view = JsonField.root(json, "view");
        view.at("type").oneOf(type);
        view.optional("private_metadata", metadata -> metadata.string(0, 3000));
        view.optional("callback_id", id -> id.string(0, 255));
        view.optional("external_id", id -> id.string(0, 255));
        BlockRules.check(view.at("blocks"), place);
        return view;
    }

    private static Set<String> inputBlockIds(JsonNode view) {
        return view.path("blocks")
                .valueStream()
                .filter(block -> block.path("type").asText().equals("input"))
                .map(block -> block.path("block_id").asText())
                .collect(Collectors.toSet());
    }
}
