package dev.studyhall.platform.time;

import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.time.MonthDay;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Dates: 2027-01-04, 4 Jan, January 4th 2027, 25/12, monday, tomorrow, in 3 weeks. */
public final class Dates {
    private static final int MAX_YEARS_AHEAD = 5;
    private static final String WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]* )?";
    private static final Pattern YEAR_FIRST = Pattern.compile("(\\d{4}) ?(\\d{1,2}) ?(\\d{1,2})");
    private static final Pattern NUMBERS = Pattern.compile("(\\d{1,2}) (\\d{1,2})(?: (\\d{4}|\\d\\d))?");
    private static final Pattern DAY_MONTH = Pattern.compile(WEEKDAY + "(\\d{1,2}) ?([a-z]{3,})(?: (\\d{4}))?");
    private static final Pattern MONTH_DAY = Pattern.compile(WEEKDAY + "([a-z]{3,}) ?(\\d{1,2})(?: (\\d{4}))?");
    private static final List<String> COUNTS =
            List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve");
    private static final Pattern FROM_NOW = Pattern.compile(
            "(?:in )?(\\d{1,3}|a|" + String.join("|", COUNTS) + ") ?(day|week|month|year)s?(?: from (?:now|today))?");

    private Dates() {}

    /** A date from today on. Without a year, it is the next such day. */
    public static LocalDate read(String text, LocalDate today) {
        Matcher span = FROM_NOW.matcher(String.join(" ", Words.of(text)));
        if (span.matches()) {
            ChronoUnit unit = ChronoUnit.valueOf(span.group(2).toUpperCase(Locale.ROOT) + "S");
            return requireAhead(today.plus(count(span.group(1)), unit), today);
        }
        // A day of the last month was more likely meant as that day than as the same one next year.
        Optional<LocalDate> recent = parse(text, today.minusMonths(1)).filter(date -> text.matches(".*\\d.*"));
        return requireAhead(recent.or(() -> parse(text, today)).orElseThrow(() -> unknown(text, today)), today);
    }

    /** Whether these words were meant as a date, rightly spelt or not. */
    public static boolean startsWithDate(List<String> words) {
        return words.stream()
                .limit(1)
                .allMatch(word -> word.matches("\\d.*|today|tomorrow|next|the|in")
                        || Days.single(word.replace(",", "")).isPresent()
                        || month(word.replaceAll("[^a-z].*", ""))
                                .filter(month -> word.matches("[a-z]{3}.*"))
                                .isPresent());
    }

    /** A date in any year, which must be spelt out in four digits. */
    public static Optional<LocalDate> withYear(String text) {
        return text.matches(".*\\d{4}.*") ? parse(text, LocalDate.EPOCH) : Optional.empty();
    }

    private static Optional<LocalDate> parse(String text, LocalDate today) {
        String plain =
                text.toLowerCase(Locale.ROOT).replaceAll("(?<=\\d)(st|nd|rd|th)\\b|\\b(of|the|next)\\b|[-–/.,]", " ");
        try {
            return find(String.join(" ", Words.of(plain)), text, today);
        } catch (DateTimeException noSuchDay) {
            return Optional.empty();
        }
    }

    public static LocalDate requireAhead(LocalDate date, LocalDate today) {
        if (date.isBefore(today)) {
            throw new MemberException("{} has already passed. Give a date from today on.", Phrase.day(date));
        }
        if (date.isAfter(today.plusYears(MAX_YEARS_AHEAD))) {
            throw new MemberException(
                    "{} is more than {} years away. Check the year.", Phrase.day(date), MAX_YEARS_AHEAD);
        }
        return date;
    }

    private static Optional<LocalDate> find(String words, String typed, LocalDate today) {
        if (words.equals("today") || words.equals("tomorrow")) {
            return Optional.of(words.equals("today") ? today : today.plusDays(1));
        }
        Matcher match = YEAR_FIRST.matcher(words);
        if (match.matches()) {
            return Optional.of(date(match.group(1), number(match, 2), number(match, 3), today));
        }
        if (match.usePattern(NUMBERS).matches()) {
            return Optional.of(inEitherOrder(match, typed, today));
        }
        if (match.usePattern(DAY_MONTH).matches()) {
            return month(match.group(2)).map(month -> date(match.group(3), month, number(match, 1), today));
        }
        if (match.usePattern(MONTH_DAY).matches()) {
            return month(match.group(1)).map(month -> date(match.group(3), month, number(match, 2), today));
        }
        return Days.single(words).map(day -> today.with(TemporalAdjusters.next(day)));
    }

    private static LocalDate inEitherOrder(Matcher match, String typed, LocalDate today) {
        int low = Math.min(number(match, 1), number(match, 2));
        int high = Math.max(number(match, 1), number(match, 2));
        LocalDate date = date(match.group(3), low, high, today);
        if (high > 12 || low == high) {
            return date;
        }
        LocalDate other = date(match.group(3), high, low, today);
        throw new MemberException(
                "`{}` could be {} or {}. Type `{}` or `{}`.",
                Words.echo(typed),
                Phrase.day(date),
                Phrase.day(other),
                date,
                other);
    }

    /** Without a year, the next such day. */
    private static LocalDate date(@Nullable String year, int month, int day, LocalDate today) {
        if (year != null) {
            return LocalDate.of(Integer.parseInt(year) + (year.length() == 2 ? 2000 : 0), month, day);
        }
        boolean passed = MonthDay.of(month, day).isBefore(MonthDay.from(today));
        return LocalDate.of(today.getYear() + (passed ? 1 : 0), month, day);
    }

    private static Optional<Integer> month(String word) {
        return Arrays.stream(Month.values())
                .filter(month -> month.name().toLowerCase(Locale.ROOT).startsWith(word))
                .map(Month::getValue)
                .findFirst();
    }

    private static int count(String word) {
        if (word.equals("a")) {
            return 1;
        }
        return COUNTS.contains(word) ? COUNTS.indexOf(word) + 1 : Integer.parseInt(word);
    }

    private static int number(Matcher match, int group) {
        return Integer.parseInt(match.group(group));
    }

    private static MemberException unknown(String text, LocalDate today) {
        return new MemberException(
                "I can't read `{}` as a date. Type one like `{}`, `15 March`, `monday` or `in 3 weeks`.",
                Words.echo(text),
                today.plusWeeks(2));
    }
}
