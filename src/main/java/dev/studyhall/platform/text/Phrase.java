package dev.studyhall.platform.text;

import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/**
 * A sentence for a member. The template is ours and may hold {@code `code`}, {@code **bold**} and
 * {@code /quiz}; each <code>{}</code> stands for a value, which is always shown as plain text, whoever typed it.
 * A value may also be a {@link Mention}, a {@link ChannelLink}, an {@link Instant} or another phrase.
 */
public record Phrase(String template, List<Object> values) {
    public record Mention(String userId) {}

    public record ChannelLink(String channelId) {}

    public static Phrase of(String template, Object... values) {
        return new Phrase(template, List.of(values));
    }

    /** "1 point", "3 points". */
    public static String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** "20,000". */
    public static String number(long number) {
        return String.format(Locale.ENGLISH, "%,d", number);
    }

    /** "A", "A and B", "A, B and C". */
    public static Phrase series(List<?> items, String conjunction) {
        StringBuilder template = new StringBuilder();
        for (int i = 0; i < items.size(); i++) {
            template.append(i == 0 ? "" : i == items.size() - 1 ? " " + conjunction + " " : ", ")
                    .append("{}");
        }
        return new Phrase(template.toString(), List.copyOf(items));
    }

    /** "Mon 4 Jan 2027". */
    public static String day(LocalDate date) {
        return DateTimeFormatter.ofPattern("EEE d MMM uuuu", Locale.ENGLISH).format(date);
    }

    /** The sentence with its values filled in, for logs and tests. */
    @Override
    public String toString() {
        String[] parts = template.split("\\{}", -1);
        StringBuilder text = new StringBuilder(parts[0]);
        for (int i = 1; i < parts.length; i++) {
            text.append(values.get(i - 1)).append(parts[i]);
        }
        return text.toString();
    }
}
