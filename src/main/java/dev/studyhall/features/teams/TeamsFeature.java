package dev.studyhall.features.teams;

import dev.studyhall.core.Help;
import dev.studyhall.core.member.Eraser;
import dev.studyhall.core.upkeep.Upkeep;
import dev.studyhall.features.teams.slack.TeamHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** A workspace's teams. */
public final class TeamsFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        TeamHandlers handlers = new TeamHandlers(services);
        handlers.addTo(registry.routes());
        registry.add(handlers);
        registry.add(Upkeep.Daily.class, new Teams(services)::prune);
        registry.add(Eraser.class, (tx, member) -> new TeamTable(tx, member.workspace()).eraseStarter(member.id()));
        registry.add(new Help(
                Help.Section.COMPETE,
                "Teams",
                "Join a team, and your points count for it too.",
                "team",
                "Teams: `/quiz team join NAME`, `/quiz team leave`",
                "For admins: `/quiz team rename OLD to NEW`, `/quiz team remove`"));
    }
}
