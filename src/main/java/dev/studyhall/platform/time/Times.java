package dev.studyhall.platform.time;

import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.text.Words;
import java.time.LocalTime;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times of day: 09:00, 9.30, 9am, 5:30pm, 0900, 14h30, noon. */
public final class Times {
    private static final Pattern TIME = Pattern.compile("(\\d{1,2}?)(?:[:.h]?(\\d\\d)(?::00)?|h)?(am|pm|a|p)?");
    private static final Map<String, LocalTime> NAMED =
            Map.of("noon", LocalTime.NOON, "midday", LocalTime.NOON, "midnight", LocalTime.MIDNIGHT);

    private Times() {}

    public static LocalTime of(String text) {
        String word = text.replace(" ", "");
        if (NAMED.containsKey(word)) {
            return NAMED.get(word);
        }
        Matcher time = TIME.matcher(word);
        if (time.matches()) {
            int hour = Integer.parseInt(time.group(1));
            int minute = time.group(2) == null ? 0 : Integer.parseInt(time.group(2));
            String half = time.group(3);
            if (minute < 60 && half == null && hour < 24) {
                return LocalTime.of(hour, minute);
            }
            if (minute < 60 && half != null && hour >= 1 && hour <= 12) {
                return LocalTime.of(hour % 12 + (half.startsWith("p") ? 12 : 0), minute);
            }
        }
        throw notATime(text);
    }

    /** Empty when the word is not meant as a time; refused when it is, but no clock shows it. */
    public static Optional<LocalTime> read(String word) {
        return NAMED.containsKey(word) || Character.isDigit(word.charAt(0)) ? Optional.of(of(word)) : Optional.empty();
    }

    private static MemberException notATime(String word) {
        return new MemberException(
                "`{}` is not a time of day. Type one like `09:00`, `9am` or `17:30`.", Words.echo(word));
    }

    /** Makes one word of "9 a.m.", "every day", "mon to fri" and "UTC + 2". */
    public static String tidied(String text) {
        return String.join(" ", Words.of(text.replaceAll("[,;]|[.!]\\s*$", " ")))
                .replaceAll("(?<=\\d) ?([ap])\\.?m\\b\\.?", "$1m")
                .replaceAll("\\bevery ?day\\b", "everyday")
                .replaceAll("(?<=[a-z]) (-|to|through|thru) (?=[a-z])", "-")
                .replaceAll("\\b(utc|gmt) ?([+-]) ?", "$1$2");
    }
}
