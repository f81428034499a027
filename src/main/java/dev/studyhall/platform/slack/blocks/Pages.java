package dev.studyhall.platform.slack.blocks;

import com.google.gson.JsonElement;
import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Splits blocks that would pass Slack's limits for one message, and adds the buttons that turn the pages. */
public final class Pages {
    /** Slack documents no limit for a whole message, but has refused some 11,000 characters of text. */
    private static final int PAGE_LENGTH = 8_000;

    /** Of Slack's 50, with room for a heading and the buttons. */
    private static final int PAGE_BLOCKS = 40;

    private Pages() {}

    /**
     * One page, counted from 1; a number past either end gives the page at that end. The buttons' action id is
     * {@code action:page}.
     */
    public static List<LayoutBlock> page(List<LayoutBlock> blocks, int wanted, String action, Object value) {
        if (blocks.isEmpty()) {
            return new ArrayList<>();
        }
        List<List<LayoutBlock>> pages = split(blocks);
        int number = Math.max(1, Math.min(wanted, pages.size()));
        List<LayoutBlock> page = new ArrayList<>(pages.get(number - 1));
        if (pages.size() > 1) {
            List<ButtonElement> turns = new ArrayList<>();
            if (number > 1) {
                turns.add(Widgets.button("Previous page", action + ":" + (number - 1), value));
            }
            if (number < pages.size()) {
                turns.add(Widgets.button("Read on", action + ":" + (number + 1), value));
            }
            page.add(Text.note("Page " + number + " of " + pages.size()));
            page.add(Widgets.row(turns));
        }
        return page;
    }

    /** As much as fits one message, for what can be read in full elsewhere. */
    public static List<LayoutBlock> first(List<LayoutBlock> blocks) {
        return split(blocks).get(0);
    }

    private static List<List<LayoutBlock>> split(List<LayoutBlock> blocks) {
        List<List<LayoutBlock>> pages = new ArrayList<>();
        int length = 0;
        for (LayoutBlock block : blocks) {
            int size = length(BlockJson.tree(block));
            if (pages.isEmpty()
                    || length + size > PAGE_LENGTH
                    || pages.get(pages.size() - 1).size() == PAGE_BLOCKS) {
                pages.add(new ArrayList<>());
                length = 0;
            }
            pages.get(pages.size() - 1).add(block);
            length += size;
        }
        return pages;
    }

    private static int length(JsonElement json) {
        if (json.isJsonPrimitive()) {
            return json.getAsJsonPrimitive().isString() ? json.getAsString().length() : 0;
        }
        Collection<JsonElement> children = json.isJsonArray()
                ? json.getAsJsonArray().asList()
                : json.getAsJsonObject().asMap().values();
        return children.stream().mapToInt(Pages::length).sum();
    }
}
