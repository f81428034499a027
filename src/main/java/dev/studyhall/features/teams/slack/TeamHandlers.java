package dev.studyhall.features.teams.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.member.MemberSettings;
import dev.studyhall.features.settings.slack.SettingsLine;
import dev.studyhall.features.teams.Team;
import dev.studyhall.features.teams.TeamName;
import dev.studyhall.features.teams.Teams;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** {@code /quiz team}. */
public final class TeamHandlers implements SettingsLine {
    private static final String JOIN = "team_join";
    private static final String START = "team_start";
    private static final int TEAMS_SHOWN = 20;

    private final Teams teams;
    private final MemberSettings settings;
    private final TeamAdminHandlers admin;
    private final Renderer render;

    public TeamHandlers(Services services) {
        this.teams = new Teams(services);
        this.settings = new MemberSettings(services);
        this.admin = new TeamAdminHandlers(services);
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(this::typed, "team", "teams").suggestIf(this::isUsual);
        routes.button(JOIN, Routes.Place.IN_PLACE, click -> joined(teams.join(click.member(), click.serial())));
        routes.button(
                START,
                Routes.Place.IN_PLACE,
                click -> joined(teams.start(click.member(), TeamName.read(click.value()))));
        admin.addTo(routes);
    }

    @Override
    public LayoutBlock line(Member member) {
        String team = settings.preferences(member).team();
        return team == null
                ? render.text("You are not in a team. Type `/quiz team join NAME` to join or start one.")
                : render.text("Your team is **{}**. Type `/quiz team` to see the others.", team);
    }

    private boolean isUsual(Command command) {
        String text = command.arguments();
        if (text.startsWith("join ")) {
            return !TeamName.read(text.substring("join ".length())).text().isEmpty();
        }
        return text.isEmpty()
                || (text.equals("leave")
                        && settings.preferences(command.member()).team() != null);
    }

    private Screen typed(Command command) {
        Member member = command.member();
        List<String> words = command.words();
        String action = words.isEmpty() ? "list" : words.get(0);
        String name = words.size() < 2 ? "" : command.arguments().replaceFirst("(?is)^.*?" + Pattern.quote(action), "");
        return switch (action) {
            case "list" -> list(member);
            case "join" -> join(member, TeamName.read(name));
            case "leave" -> leave(member, name);
            case "rename" -> admin.rename(member, name);
            case "remove", "delete" -> admin.remove(member, name);
            default ->
                throw new MemberException(
                        "Type `/quiz team join NAME` to join or start a team, or `/quiz team leave`.");
        };
    }

    private Card join(Member member, TeamName name) {
        Team team = teams.similarTo(member, name).orElse(null);
        if (team == null) {
            return joined(teams.join(member, name));
        }
        return render.card(
                Phrase.of("Which team did you mean?"),
                List.of(
                        render.text(
                                "No team is called **{}**. Did you mean **{}**, which has {}?",
                                name.text(),
                                team.name(),
                                Phrase.count(team.members(), "member")),
                        Widgets.row(
                                Widgets.primary(Widgets.button("Join " + team.name(), JOIN, team.id())),
                                Widgets.button("Start " + name.text(), START, name.text()))));
    }

    private Card joined(Teams.Joined joined) {
        String news = switch (joined.outcome()) {
            case JOINED -> "You joined **{}**. Your answers count for it from now on.";
            case STARTED -> "You started **{}**. You are its first member, and your answers count for it from now on.";
            case ALREADY_IN -> "You are already in **{}**.";
        };
        return render.card(Phrase.of("You are in the team."), List.of(render.text(news, joined.team())));
    }

    private Card leave(Member member, String name) {
        return render.card(Phrase.of(
                "You have left **{}**. The answers that you gave for it stay with it.",
                teams.leave(member, name.isEmpty() ? Optional.empty() : Optional.of(TeamName.read(name)))));
    }

    private Card list(Member member) {
        String own = settings.preferences(member).team();
        List<Phrase> lines = new ArrayList<>();
        teams.active(member).stream()
                .limit(TEAMS_SHOWN)
                .forEach(team -> lines.add(Phrase.of(
                        "**{}** · {}{}",
                        team.name(),
                        Phrase.count(team.members(), "member"),
                        team.name().equals(own) ? ", you among them" : "")));
        lines.add(Phrase.of(
                lines.isEmpty()
                        ? "There are no teams yet. Type `/quiz team join NAME` to start one."
                        : "Type `/quiz team join NAME` to join or start one, or `/quiz team leave`."));
        return render.card(
                Phrase.of("This workspace's study teams."), List.of(Text.header("Teams"), render.lines(lines)));
    }
}
