package dev.studyhall.platform.slack.blocks;

import com.slack.api.model.block.element.RichTextElement;
import com.slack.api.model.block.element.RichTextSectionElement;
import org.jspecify.annotations.Nullable;

/** A stretch of literal text in one style. */
public record TextRun(
        String text, boolean bold, boolean code, @Nullable String url) {
    public static TextRun plain(String text) {
        return new TextRun(text, false, false, null);
    }

    public static TextRun bold(String text) {
        return new TextRun(text, true, false, null);
    }

    public static TextRun link(String text, String url) {
        return new TextRun(text, false, false, url);
    }

    TextRun withText(String other) {
        return new TextRun(other, bold, code, url);
    }

    RichTextElement element() {
        RichTextSectionElement.TextStyle style = bold || code
                ? RichTextSectionElement.TextStyle.builder()
                        .bold(bold)
                        .code(code)
                        .build()
                : null;
        return url == null
                ? RichTextSectionElement.Text.builder().text(text).style(style).build()
                : RichTextSectionElement.Link.builder()
                        .url(url)
                        .text(text)
                        .style(style)
                        .build();
    }
}
