package dev.studyhall.sandbox.blockkit;

import static dev.studyhall.sandbox.blockkit.JsonField.UNLIMITED;

final class RichTextRules {
    private RichTextRules() {}

    static void check(JsonField block) {
        for (JsonField part : block.at("elements").items(1, UNLIMITED)) {
            part.optional("border", border -> border.integer(0, 1));
            switch (part.type()) {
                case "rich_text_section", "rich_text_quote", "rich_text_preformatted" -> inlineElements(part);
                case "rich_text_list" -> list(part);
                default -> part.reject("\"" + part.type() + "\" cannot sit directly in rich_text");
            }
        }
    }

    private static void list(JsonField list) {
        list.at("style").oneOf("bullet", "ordered");
        list.optional("indent", indent -> indent.integer(0, 8));
        list.optional("offset", offset -> offset.integer(0, UNLIMITED));
        for (JsonField item : list.at("elements").items(1, UNLIMITED)) {
            item.at("type").oneOf("rich_text_section");
            inlineElements(item);
        }
    }

    private static void inlineElements(JsonField part) {
        for (JsonField inline : part.at("elements").items(1, UNLIMITED)) {
            inline.optional("style", RichTextRules::style);
            switch (inline.type()) {
                case "text" -> inline.at("text").string(UNLIMITED);
                case "link" -> {
                    inline.at("url").string(UNLIMITED);
                    inline.optional("text", text -> text.string(UNLIMITED));
                }
                case "emoji" -> inline.at("name").string(UNLIMITED);
                case "user", "channel", "usergroup" ->
                    inline.at(inline.type() + "_id").string(UNLIMITED);
                case "broadcast" -> inline.at("range").oneOf("here", "channel", "everyone");
                case "color" -> inline.at("value").string(UNLIMITED);
                case "date" -> {
                    inline.at("timestamp").integer(0, UNLIMITED);
                    inline.at("format").string(UNLIMITED);
                }
                default -> inline.reject("\"" + inline.type() + "\" is not an inline element");
            }
        }
    }

    private static void style(JsonField style) {
        if (!style.node().isObject()) {
            style.reject("must be an object");
        }
        style.only("bold", "italic", "strike", "code", "underline", "highlight", "client_highlight", "unlink");
        style.node().fieldNames().forEachRemaining(name -> style.at(name).flag());
    }
}
