package dev.studyhall.platform.slack.blocks;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.RichTextBlock;
import com.slack.api.model.block.element.RichTextElement;
import com.slack.api.model.block.element.RichTextSectionElement;
import dev.studyhall.platform.text.Phrase;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Says the bot's own sentences, with this installation's name for the command. */
public final class Renderer {
    private static final Pattern MARK = Pattern.compile("\\{}|`|\\*\\*");

    private final String command;

    public Renderer(String command) {
        this.command = command;
    }

    /** A screen of one or more paragraphs; the first is also its notification. */
    public Card card(Phrase... paragraphs) {
        return card(paragraphs[0], Arrays.stream(paragraphs).map(this::text).toList());
    }

    public Card card(Phrase notification, List<LayoutBlock> blocks) {
        return new Card("Studyhall", plain(notification), blocks);
    }

    public LayoutBlock text(String template, Object... values) {
        return text(Phrase.of(template, values));
    }

    public LayoutBlock text(Phrase phrase) {
        RichTextSectionElement section = RichTextSectionElement.builder()
                .elements(elements(phrase, false))
                .build();
        return RichTextBlock.builder().elements(List.of(section)).build();
    }

    public LayoutBlock lines(List<Phrase> lines) {
        return text(new Phrase(String.join("\n", Collections.nCopies(lines.size(), "{}")), List.copyOf(lines)));
    }

    /** Small print that mentions commands. It takes no values, so nobody's text can get into its markup. */
    public LayoutBlock tip(String template) {
        return Text.markedUpNote(template.replace("/quiz", command));
    }

    /** Without styles or mentions, for places that take only plain text. */
    public String plain(Phrase phrase) {
        return elements(phrase, false).stream().map(Renderer::words).collect(Collectors.joining());
    }

    private static String words(RichTextElement element) {
        if (element instanceof RichTextSectionElement.Text text) {
            return text.getText();
        } else if (element instanceof RichTextSectionElement.Link link) {
            return link.getText();
        } else if (element instanceof RichTextSectionElement.Date date) {
            return date.getFallback();
        }
        return element instanceof RichTextSectionElement.User ? "an organiser" : "your study channel";
    }

    private List<RichTextElement> elements(Phrase phrase, boolean withinBold) {
        List<RichTextElement> elements = new ArrayList<>();
        String template = phrase.template().replace("/quiz", command);
        Matcher mark = MARK.matcher(template);
        TextRun style = new TextRun("", withinBold, false, null);
        int from = 0;
        int value = 0;
        while (mark.find()) {
            elements.addAll(value(template.substring(from, mark.start()), style));
            from = mark.end();
            switch (mark.group()) {
                case "`" -> style = new TextRun("", style.bold(), !style.code(), null);
                case "**" -> style = new TextRun("", !style.bold(), style.code(), null);
                default -> elements.addAll(value(phrase.values().get(value++), style));
            }
        }
        elements.addAll(value(template.substring(from), style));
        return joined(elements);
    }

    private List<RichTextElement> value(Object value, TextRun style) {
        if (value instanceof Phrase nested) {
            return elements(nested, style.bold());
        } else if (value instanceof Phrase.Mention mention) {
            return List.of(RichTextSectionElement.User.builder()
                    .userId(mention.userId())
                    .build());
        } else if (value instanceof Phrase.ChannelLink link) {
            return List.of(RichTextSectionElement.Channel.builder()
                    .channelId(link.channelId())
                    .build());
        } else if (value instanceof TextRun run) {
            return List.of(run.element());
        } else if (value instanceof Instant instant) {
            return value(instant.atZone(ZoneId.of("UTC")), style);
        } else if (value instanceof ZonedDateTime time) {
            return List.of(RichTextSectionElement.Date.builder()
                    .timestamp(Math.toIntExact(time.toEpochSecond()))
                    .format("{date_long_pretty} at {time}")
                    .fallback(Text.time(time))
                    .build());
        }
        return value.toString().isEmpty()
                ? List.of()
                : List.of(style.withText(value.toString()).element());
    }

    /** Slack draws a box around each piece of code, so neighbours in one style become one element. */
    private static List<RichTextElement> joined(List<RichTextElement> elements) {
        List<RichTextElement> joined = new ArrayList<>();
        for (RichTextElement element : elements) {
            if (!joined.isEmpty()
                    && joined.get(joined.size() - 1) instanceof RichTextSectionElement.Text last
                    && element instanceof RichTextSectionElement.Text next
                    && Objects.equals(last.getStyle(), next.getStyle())) {
                last.setText(last.getText() + next.getText());
            } else {
                joined.add(element);
            }
        }
        return joined;
    }
}
