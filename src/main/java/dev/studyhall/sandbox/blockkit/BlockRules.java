package dev.studyhall.sandbox.blockkit;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules for a list of blocks. Each check returns the broken rules, and none when all is well. */
public final class BlockRules {
    /** Slack documents no figure; this sits just under the smallest message reported as refused. */
    private static final int MESSAGE_CHARACTERS = 11_000;

    private BlockRules() {}

    public static List<String> checkMessage(JsonNode blocks) {
        JsonField root = JsonField.root(blocks, "blocks");
        check(root, SurfaceType.MESSAGE);
        return root.problems();
    }

    /** Apart from the other rules, because Slack gives it an error name of its own. */
    public static List<String> checkMessageSize(JsonNode blocks) {
        JsonField root = JsonField.root(blocks, "blocks");
        int size =
                VisibleText.lines(blocks).stream().mapToInt(JsonField::length).sum();
        root.count(size, 0, MESSAGE_CHARACTERS, "visible characters");
        return root.problems();
    }

    static void check(JsonField blocks, SurfaceType place) {
        Set<String> blockIds = new HashSet<>();
        int markdown = 0;
        for (JsonField block : blocks.items(0, place == SurfaceType.MESSAGE ? 50 : 100)) {
            block.optional("block_id", id -> id.string(255));
            block.at("block_id").unique(blockIds);
            block(block, place);
            if (block.type().equals("markdown")) {
                markdown += JsonField.length(block.node().path("text").asText());
            }
        }
        blocks.count(markdown, 0, 12_000, "characters of markdown");
    }

    private static void block(JsonField block, SurfaceType place) {
        if (place != SurfaceType.MESSAGE
                && Set.of("markdown", "table", "data_visualization").contains(block.type())) {
            block.reject(block.type() + " blocks belong in messages only");
        }
        switch (block.type()) {
            case "divider" -> block.only("type", "block_id");
            case "header" -> block.at("text").plainText(150);
            case "section" -> section(block);
            case "context" -> block.at("elements").items(1, 10).forEach(BlockRules::contextElement);
            case "actions" -> actions(block);
            case "input" -> input(block, place);
            case "image" -> ElementRules.image(block);
            case "rich_text" -> RichTextRules.check(block);
            case "markdown" -> block.at("text").string(JsonField.UNLIMITED);
            case "table" -> DataRules.table(block);
            case "data_visualization" -> DataRules.chart(block);
            default -> block.reject("unknown block type \"" + block.type() + "\"");
        }
    }

    private static void section(JsonField block) {
        if (!block.at("text").present() && !block.at("fields").present()) {
            block.reject("a section needs text or fields");
        }
        block.optional("text", text -> text.anyText(3000));
        block.optional("fields", fields -> fields.items(1, 10).forEach(field -> field.anyText(2000)));
        block.optional("expand", JsonField::flag);
        block.optional("accessory", accessory -> ElementRules.check(accessory, "section"));
    }

    private static void contextElement(JsonField element) {
        if (element.type().equals("image")) {
            ElementRules.image(element);
        } else {
            element.anyText(3000);
        }
    }

    private static void actions(JsonField block) {
        Set<String> actionIds = new HashSet<>();
        for (JsonField element : block.at("elements").items(1, 25)) {
            element.at("action_id").unique(actionIds);
            ElementRules.check(element, "actions");
        }
    }

    private static void input(JsonField block, SurfaceType place) {
        block.at("label").plainText(2000);
        block.optional("hint", hint -> hint.plainText(2000));
        block.optional("optional", JsonField::flag);
        block.optional("dispatch_action", JsonField::flag);
        JsonField element = block.at("element");
        ElementRules.check(element, "input");
        if (element.type().equals("file_input") && place != SurfaceType.MODAL) {
            element.reject("file_input belongs in modals only");
        }
    }
}
