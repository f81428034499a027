package dev.studyhall.features.teams;

import dev.studyhall.platform.MemberException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The arguments of {@code /quiz team rename OLD to NEW}. */
public record TeamRename(Team team, TeamName name) {
    private static final Pattern TO = Pattern.compile("(?i)\\sto(?=\\s)");

    /** Either name may hold "to", so the old one is the longest start that names a team. */
    public static TeamRename read(String typed, List<Team> teams) {
        Optional<TeamRename> longest = Optional.empty();
        for (Matcher to = TO.matcher(typed); to.find(); ) {
            Optional<Team> team =
                    TeamName.tidied(typed.substring(0, to.start())).among(teams);
            if (team.isPresent()) {
                longest = Optional.of(new TeamRename(team.get(), TeamName.read(typed.substring(to.end()))));
            }
        }
        return longest.orElseThrow(() -> new MemberException(
                "Type `/quiz team rename OLD to NEW`, where OLD is a team's name. `/quiz team` lists them."));
    }
}
