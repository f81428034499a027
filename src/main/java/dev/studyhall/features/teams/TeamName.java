package dev.studyhall.features.teams;

import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.text.Words;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** A team's name as typed, tidied. Names that differ only in case, spacing or invisible characters are one team. */
public record TeamName(String text) {
    public static final int MAX_LENGTH = 40;

    /** Format characters, variation selectors and blank letters. A name keeps them, since emoji and some scripts need them. */
    private static final Pattern INVISIBLE = Pattern.compile(
            "[\\p{Cf}\\u034F\\u115F\\u1160\\u17B4\\u17B5\\u180B-\\u180F\\u2065\\u2800\\u3164\\uFE00-\\uFE0F\\uFFA0\\uFFF0-\\uFFF8\\x{E0000}-\\x{E0FFF}]");

    public static TeamName read(String typed) {
        TeamName name = tidied(typed);
        if (name.folded().matches("[\\p{M} ]*")) {
            throw new MemberException("Which team? Type its name, like `/quiz team join Night Owls`.");
        }
        if (name.text.codePointCount(0, name.text.length()) > MAX_LENGTH) {
            throw new MemberException("A team's name can have at most {} characters. Type a shorter one.", MAX_LENGTH);
        }
        return name;
    }

    static TeamName tidied(String typed) {
        return new TeamName(Normalizer.normalize(typed, Normalizer.Form.NFC)
                .replaceAll("[\\p{Cc}\\p{Z}\\u202A-\\u202E\\u2066-\\u2069\\u200B]+", " ")
                .strip()
                .replaceFirst("^[\"“](.*)[\"”]$", "$1")
                .strip());
    }

    public String folded() {
        return INVISIBLE
                .matcher(text)
                .replaceAll("")
                .replaceAll(" +", " ")
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    public boolean isSameAs(String name) {
        return folded().equals(new TeamName(name).folded());
    }

    /** Older teams can differ in invisible characters alone, so the very same spelling comes first. */
    public Optional<Team> among(List<Team> teams) {
        return teams.stream()
                .filter(team -> isSameAs(team.name()))
                .min(Comparator.comparing(team -> !team.name().equalsIgnoreCase(text)));
    }

    /** The team that this may be a typo of, or a word of. */
    public Optional<Team> similarAmong(List<Team> teams) {
        Optional<String> near =
                Words.nearest(text, teams.stream().map(Team::name).toList());
        return teams.stream()
                .filter(team -> near.map(team.name()::equals)
                        .orElseGet(() -> Words.inProse(team.name()).contains(folded())))
                .findFirst();
    }
}
