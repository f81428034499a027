package dev.studyhall.features.teams;

import dev.studyhall.core.member.MemberTable;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Directory;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A workspace's teams. Anyone joins, starts and leaves them, and admins rename and remove them. */
public final class Teams {
    private static final int MAX_STARTED = 3;
    private static final Duration LIMIT_PERIOD = Duration.ofDays(30);

    public enum Outcome {
        JOINED,
        ALREADY_IN,
        STARTED
    }

    /** {@code team} is spelt as its first member spelt it. */
    public record Joined(Outcome outcome, String team) {}

    private final Context context;
    private final Directory directory;

    public Teams(Services services) {
        this.context = services.context();
        this.directory = services.directory();
    }

    /** Those that have members, largest first. */
    public List<Team> active(Member member) {
        return all(member).stream().filter(team -> team.members() > 0).toList();
    }

    /** The team that a new name looks like a slip for. */
    public Optional<Team> similarTo(Member member, TeamName name) {
        return name.among(all(member)).isPresent() ? Optional.empty() : name.similarAmong(active(member));
    }

    /** Joins the team of that name, or starts it. */
    public Joined join(Member member, TeamName name) {
        return name.among(all(member)).map(known -> join(member, known.id())).orElseGet(() -> start(member, name));
    }

    public Joined join(Member member, long teamId) {
        return context.database()
                .get(tx -> enter(tx, member, withId(locked(tx, member).all(), teamId)));
    }

    /** Joins the team instead, if someone has started it meanwhile. */
    public Joined start(Member member, TeamName name) {
        boolean admin = directory.profile(member).admin();
        return context.database().get(tx -> {
            TeamTable teams = locked(tx, member);
            Optional<Team> known = name.among(teams.all());
            if (known.isPresent()) {
                return enter(tx, member, known.get());
            }
            if (!admin && teams.startedBy(member.id(), context.now().minus(LIMIT_PERIOD)) >= MAX_STARTED) {
                throw new MemberException(
                        "A member can start {} teams in {} days. Join one that `/quiz team` lists, or ask a workspace admin to start it.",
                        MAX_STARTED,
                        LIMIT_PERIOD.toDays());
            }
            long id = teams.add(name, member.id(), context.now());
            new MemberTable(tx).setTeam(member, id);
            return new Joined(Outcome.STARTED, name.text());
        });
    }

    /** Returns the team that they left. If they named one, it must be their own. */
    public String leave(Member member, Optional<TeamName> named) {
        return context.database().get(tx -> {
            String team = new MemberTable(tx).preferences(member).team();
            if (team == null) {
                throw new MemberException("You are not in a team. Type `/quiz team join NAME` to join or start one.");
            }
            if (named.isPresent() && !named.get().isSameAs(team)) {
                throw new MemberException(
                        "Your team is **{}**, so nothing was changed. Type `/quiz team leave` to leave it.", team);
            }
            new MemberTable(tx).setTeam(member, null);
            return team;
        });
    }

    /** Empty ones too, since their past answers keep them on the boards. */
    public List<Team> forAdmin(Member member) {
        requireAdmin(member);
        return all(member);
    }

    public Team forAdmin(Member member, long teamId) {
        return withId(forAdmin(member), teamId);
    }

    public Team forAdmin(Member member, TeamName name) {
        return name.among(forAdmin(member))
                .orElseThrow(() -> new MemberException(
                        "No team is called **{}**. Type `/quiz team remove` to choose from a list.", name.text()));
    }

    /** Takes "OLD to NEW", and returns the new name. */
    public String rename(Member member, String oldToNew) {
        requireAdmin(member);
        return context.database().get(tx -> {
            TeamTable teams = locked(tx, member);
            List<Team> all = teams.all();
            TeamRename rename = TeamRename.read(oldToNew, all);
            rename.name()
                    .among(all)
                    .filter(other -> !other.equals(rename.team()))
                    .ifPresent(other -> {
                        throw new MemberException(
                                "There is already a team called **{}**. Choose another name.", other.name());
                    });
            teams.rename(rename.team().id(), rename.name());
            return rename.name().text();
        });
    }

    /** Returns the name that it had. */
    public String remove(Member member, long teamId) {
        requireAdmin(member);
        return context.database().get(tx -> {
            TeamTable teams = locked(tx, member);
            Team team = withId(teams.all(), teamId);
            teams.remove(team.id());
            return team.name();
        });
    }

    /** An empty team stays for as long as it counts against the limit of the member who started it. */
    void prune(String workspace) {
        context.database().run(tx -> {
            tx.allowSlowQueries();
            TeamTable teams = new TeamTable(tx, workspace);
            teams.lock();
            teams.deleteEmpty(context.now().minus(LIMIT_PERIOD));
        });
    }

    private static Joined enter(Tx tx, Member member, Team team) {
        boolean already =
                team.name().equals(new MemberTable(tx).preferences(member).team());
        new MemberTable(tx).setTeam(member, team.id());
        return new Joined(already ? Outcome.ALREADY_IN : Outcome.JOINED, team.name());
    }

    private List<Team> all(Member member) {
        return context.database().get(tx -> new TeamTable(tx, member.workspace()).all());
    }

    private static TeamTable locked(Tx tx, Member member) {
        TeamTable teams = new TeamTable(tx, member.workspace());
        teams.lock();
        return teams;
    }

    private static Team withId(List<Team> teams, long id) {
        return teams.stream()
                .filter(team -> team.id() == id)
                .findFirst()
                .orElseThrow(
                        () -> new MemberException("That team no longer exists. Type `/quiz team` to see the others."));
    }

    private void requireAdmin(Member member) {
        if (!directory.profile(member).admin()) {
            throw new MemberException("Only workspace admins can rename or remove a team, so nothing was changed.");
        }
    }
}
