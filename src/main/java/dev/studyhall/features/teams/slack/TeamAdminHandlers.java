package dev.studyhall.features.teams.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.features.teams.Team;
import dev.studyhall.features.teams.TeamName;
import dev.studyhall.features.teams.Teams;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/** {@code /quiz team rename} and {@code /quiz team remove}. */
final class TeamAdminHandlers {
    private static final String ASK = "team_remove_ask";
    private static final String REMOVE = "team_remove";
    private static final int TEAMS_SHOWN = 40;

    private final Teams teams;
    private final Renderer render;

    TeamAdminHandlers(Services services) {
        this.teams = new Teams(services);
        this.render = services.render();
    }

    void addTo(Routes routes) {
        routes.button(ASK, Routes.Place.IN_PLACE, click -> confirm(teams.forAdmin(click.member(), click.serial())));
        routes.button(
                REMOVE,
                Routes.Place.IN_PLACE,
                click -> render.card(Phrase.of(
                        "Removed **{}**. Weekly posts that were already sent still name it.",
                        teams.remove(click.member(), click.serial()))));
    }

    Card rename(Member member, String oldToNew) {
        return render.card(Phrase.of(
                "The team is now called **{}**. Weekly posts that were already sent keep the old name.",
                teams.rename(member, oldToNew)));
    }

    /** Without a name it lists the teams, since a name can be hard to type. */
    Card remove(Member member, String name) {
        return name.isBlank() ? list(teams.forAdmin(member)) : confirm(teams.forAdmin(member, TeamName.read(name)));
    }

    private Card list(List<Team> all) {
        if (all.isEmpty()) {
            return render.card(Phrase.of("There are no teams to remove."));
        }
        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.header("Remove a team")));
        all.stream()
                .limit(TEAMS_SHOWN)
                .forEach(team -> blocks.add(Text.withButton(
                        team.name() + " · " + Phrase.count(team.members(), "member"),
                        Widgets.button("Remove", ASK, team.id()))));
        if (all.size() > TEAMS_SHOWN) {
            blocks.add(render.text(
                    "For the other {}, type `/quiz team remove NAME`.",
                    Phrase.count(all.size() - TEAMS_SHOWN, "team")));
        }
        return render.card(Phrase.of("Choose a team to remove."), blocks);
    }

    private Card confirm(Team team) {
        return render.card(
                Phrase.of("Remove this team?"),
                List.of(
                        render.text(
                                "Remove **{}**, which has {}? It leaves every leaderboard, and that cannot be undone. Its members keep their own points.",
                                team.name(),
                                Phrase.count(team.members(), "member")),
                        Widgets.row(Widgets.danger(Widgets.button("Remove the team", REMOVE, team.id())))));
    }
}
