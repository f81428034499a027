package dev.studyhall.features.notebook;

import dev.studyhall.platform.text.Phrase;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.nodes.Entities;

/** A cheat sheet as one HTML page that prints well. It runs nothing and fetches nothing. */
final class CheatSheetPage {
    private static final Parser MARKDOWN = Parser.builder().maxInlineNesting(20).build();
    private static final HtmlRenderer HTML =
            HtmlRenderer.builder().escapeHtml(true).sanitizeUrls(true).build();
    private static final String PAGE = """
        <!doctype html>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
        <title>%1$s</title>
        <style>
        body { font: 16px/1.4 system-ui, sans-serif; max-width: 44em; margin: 1em auto; padding: 0 1em }
        h2 { font-size: 1.25em; margin: 0; padding-top: .8em; border-bottom: 2px solid; break-after: avoid }
        h3, p { font-size: 1em; margin: .3em 0 }
        article { break-inside: avoid; padding: .4em 0; border-bottom: 1px solid #ccc; overflow-wrap: anywhere }
        pre, .note { white-space: pre-wrap }
        .note { border-left: 3px solid; padding-left: .6em }
        @media print { body { font-size: 9.5pt; max-width: none; margin: 0 } main { columns: 2; column-gap: 2em } }
        </style>
        <h1>%1$s</h1>
        <p>%2$s</p>
        <main>
        %3$s</main>
        """;

    private CheatSheetPage() {}

    static String of(CheatSheet sheet) {
        StringBuilder body = new StringBuilder();
        for (CheatSheet.Section section : sheet.sections()) {
            body.append(element("h2", section.domain()));
            for (CheatSheet.Item item : section.items()) {
                body.append("<article>").append(element("h3", item.heading())).append(markdown(item.idea()));
                body.append(item.trap() == null ? "" : markdown("**Trap:** " + item.trap()));
                body.append(
                        item.note().isEmpty()
                                ? ""
                                : "<p class=\"note\"><b>My note:</b> " + Entities.escape(item.note()) + "</p>");
                body.append("</article>\n");
            }
        }
        String about = "From " + Phrase.count(sheet.size(), "question") + " that you missed or saved, on "
                + Phrase.day(sheet.date()) + ". " + sheet.leftOut();
        return PAGE.formatted(Entities.escape(sheet.exam().label() + " cheat sheet"), about.strip(), body);
    }

    private static String element(String name, String text) {
        return text.isEmpty() ? "" : "<" + name + ">" + Entities.escape(text) + "</" + name + ">";
    }

    private static String markdown(String text) {
        return HTML.render(MARKDOWN.parse(text));
    }
}
