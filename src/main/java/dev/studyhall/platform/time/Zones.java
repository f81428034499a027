package dev.studyhall.platform.time;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.text.Normalizer;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Time zones: Europe/London, new york, Mumbai, UTC+5:30, PT. */
public final class Zones {
    private static final Pattern OFFSET = Pattern.compile("(?:utc|gmt)?([+-])(\\d{1,2})(?::?([0-5]\\d))?");
    private static final Pattern REGION =
            Pattern.compile("(Africa|America|Antarctica|Asia|Atlantic|Australia|Europe|Indian|Pacific)/.*");

    /** An abbreviation means a place, so that the post follows its daylight saving. Some mean several. */
    private static final Map<String, List<String>> ABBREVIATIONS = abbreviations(Map.ofEntries(
            Map.entry("utc gmt z", "UTC"),
            Map.entry("et est edt eastern", "America/New_York"),
            Map.entry("ct cdt central", "America/Chicago"),
            Map.entry("mt mdt mountain", "America/Denver"),
            Map.entry("pt pst pdt pacific", "America/Los_Angeles"),
            Map.entry("cet cest", "Europe/Paris"),
            Map.entry("eet eest", "Europe/Athens"),
            Map.entry("uk", "Europe/London"),
            Map.entry("india", "Asia/Kolkata"),
            Map.entry("jst", "Asia/Tokyo"),
            Map.entry("kst", "Asia/Seoul"),
            Map.entry("sgt", "Asia/Singapore"),
            Map.entry("aedt", "Australia/Sydney"),
            Map.entry("nzst nzdt", "Pacific/Auckland"),
            Map.entry("cst", "America/Chicago Asia/Shanghai America/Havana"),
            Map.entry("ist", "Asia/Kolkata Europe/Dublin Asia/Jerusalem"),
            Map.entry("bst", "Europe/London Asia/Dhaka"),
            Map.entry("mst", "America/Denver America/Phoenix"),
            Map.entry("ast", "America/Halifax America/Puerto_Rico Asia/Riyadh"),
            Map.entry("aest", "Australia/Sydney Australia/Brisbane")));

    private static final List<String> IDS = ZoneId.getAvailableZoneIds().stream()
            .filter(id -> id.contains("/"))
            .sorted()
            .toList();

    /** A shorter name is one letter from too many other places. */
    private static final int SHORTEST_GUESS = 5;

    private Zones() {}

    /** The zone, or a refusal that asks which was meant or says what to type. */
    public static ZoneId read(String text) {
        return find(text)
                .orElseThrow(() -> nearest(text)
                        .map(id -> new MemberException(
                                "I don't know the time zone `{}`. Did you mean `{}`?", Words.echo(text), id))
                        .orElseGet(() -> new MemberException(
                                "I don't know the time zone `{}`. Type one like `Europe/London` or `UTC+2`.",
                                Words.echo(text))));
    }

    public static Optional<ZoneId> find(String text) {
        String typed = String.join(" ", Words.of(text));
        Matcher offset = OFFSET.matcher(typed.replace(" ", ""));
        if (offset.matches() && Integer.parseInt(offset.group(2)) <= 14) {
            String hours = String.format(Locale.ROOT, "%02d", Integer.parseInt(offset.group(2)));
            return Optional.of(
                    ZoneId.of("UTC" + offset.group(1) + hours + ":" + requireNonNullElse(offset.group(3), "00")));
        }
        List<String> ids = ABBREVIATIONS.getOrDefault(typed, named(typed));
        if (differ(ids)) {
            throw new MemberException(
                    "`{}` means more than one time zone. Which is yours: {}? Type that name instead.",
                    ABBREVIATIONS.containsKey(typed) ? typed.toUpperCase(Locale.ROOT) : typed,
                    Phrase.series(ids.stream().map(id -> Phrase.of("`{}`", id)).toList(), "or"));
        }
        return ids.stream().findFirst().map(ZoneId::of);
    }

    /** The zone of a city that was mistyped, or put in the wrong region. */
    public static Optional<String> nearest(String text) {
        Stream<String> named =
                IDS.stream().filter(id -> REGION.matcher(id).matches()).map(Zones::city);
        List<String> close = Stream.concat(named, Cities.ZONES.keySet().stream())
                .filter(known -> known.length() >= SHORTEST_GUESS && Words.isSlipOf(city(text), known))
                .toList();
        return Words.nearest(city(text), close)
                .map(Zones::named)
                .filter(ids -> !differ(ids))
                .map(ids -> ids.get(0));
    }

    private static boolean differ(List<String> ids) {
        return ids.stream().map(id -> ZoneId.of(id).getRules()).distinct().count() > 1;
    }

    private static List<String> named(String typed) {
        String name = Normalizer.normalize(typed, Normalizer.Form.NFD)
                .replaceAll("[\\p{M}.]", "")
                .replace(' ', '_');
        return Cities.ZONES.getOrDefault(
                name,
                IDS.stream()
                        .filter(id -> id.equalsIgnoreCase(name)
                                || (REGION.matcher(id).matches() && city(id).equalsIgnoreCase(name)))
                        .toList());
    }

    private static String city(String id) {
        return id.substring(id.lastIndexOf('/') + 1);
    }

    private static Map<String, List<String>> abbreviations(Map<String, String> table) {
        Map<String, List<String>> zones = new HashMap<>();
        table.forEach((names, ids) -> Words.of(names).forEach(name -> zones.put(name, List.of(ids.split(" ")))));
        return Map.copyOf(zones);
    }
}
