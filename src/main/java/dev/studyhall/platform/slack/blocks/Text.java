package dev.studyhall.platform.slack.blocks;

import com.slack.api.model.block.ContextBlock;
import com.slack.api.model.block.DividerBlock;
import com.slack.api.model.block.HeaderBlock;
import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.SectionBlock;
import com.slack.api.model.block.composition.MarkdownTextObject;
import com.slack.api.model.block.composition.PlainTextObject;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.platform.text.Words;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Blocks that hold literal text. */
public final class Text {
    private static final int HEADER_LENGTH = 150;
    private static final int NOTE_LENGTH = 2_000;

    private static final int EXCERPT = 110;
    private static final Pattern EMOJI_NAME = Pattern.compile(":[\\w+'-]+:");

    private Text() {}

    /** Without {@code emoji}, Slack may show 🏆 by its name. With it, a typed {@code :name:} would become a picture. */
    public static PlainTextObject plain(String text) {
        return PlainTextObject.builder()
                .text(text)
                .emoji(!EMOJI_NAME.matcher(text).find())
                .build();
    }

    public static LayoutBlock header(String text) {
        return HeaderBlock.builder()
                .text(plain(Words.shortened(text, HEADER_LENGTH)))
                .build();
    }

    /** Small print. */
    public static LayoutBlock note(String text) {
        return ContextBlock.builder()
                .elements(List.of(plain(Words.shortened(text, NOTE_LENGTH))))
                .build();
    }

    /** Small print in Slack's own markup, for its code style and dates. Never for text that somebody typed. */
    public static LayoutBlock markedUpNote(String mrkdwn) {
        return ContextBlock.builder()
                .elements(List.of(
                        MarkdownTextObject.builder().text(mrkdwn).verbatim(true).build()))
                .build();
    }

    public static LayoutBlock divider() {
        return DividerBlock.builder().build();
    }

    public static SectionBlock withButton(String text, ButtonElement button) {
        return SectionBlock.builder().text(plain(text)).accessory(button).build();
    }

    /** Never for text that somebody typed. */
    public static SectionBlock markedUp(String mrkdwn) {
        return SectionBlock.builder()
                .text(MarkdownTextObject.builder().text(mrkdwn).verbatim(true).build())
                .build();
    }

    /** Never for text that somebody typed. */
    public static SectionBlock markedUpWithButton(String mrkdwn, ButtonElement button) {
        SectionBlock section = markedUp(mrkdwn);
        section.setAccessory(button);
        return section;
    }

    /** Without its fences, code marks and bold. */
    public static String oneLine(String commonMark) {
        return commonMark
                .replaceAll("```\\w*|`|\\*\\*", "")
                .replaceAll("\\s+", " ")
                .strip();
    }

    /** The start of a stem or an option, on one line. */
    public static String excerpt(String commonMark) {
        String line = oneLine(commonMark);

        int gap = line.lastIndexOf(' ', EXCERPT);
        return line.length() > EXCERPT && gap > 0
                ? line.substring(0, gap).replaceFirst("[.,;:]$", "") + "…"
                : Words.shortened(line, EXCERPT);
    }

    /** "Mon 4 Jan, 09:00 (Europe/London)", for clients that cannot show a time in the reader's own zone. */
    public static String time(ZonedDateTime time) {
        return DateTimeFormatter.ofPattern("EEE d MMM, HH:mm (VV)", Locale.ENGLISH)
                .format(time);
    }

    /** A share in percent, to the nearest cell. */
    public static String bar(int percent, int cells) {
        int full = Math.round(percent * cells / 100f);
        return "🟦".repeat(full) + "⬜".repeat(cells - full);
    }

    /** Short enough to share a phone's line. */
    public static String bar(int percent) {
        return bar(percent, 5);
    }

    /** "16:05:30" in the reader's own zone, for Slack's markup. */
    public static String clock(ZonedDateTime time) {
        return "<!date^%d^{time_secs}|%s>"
                .formatted(
                        time.toEpochSecond(),
                        DateTimeFormatter.ofPattern("HH:mm:ss (VV)", Locale.ENGLISH)
                                .format(time));
    }
}
