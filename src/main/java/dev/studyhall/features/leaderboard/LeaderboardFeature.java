package dev.studyhall.features.leaderboard;

import dev.studyhall.core.Help;
import dev.studyhall.features.leaderboard.slack.BoardHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** The boards, and the weekly post. */
public final class LeaderboardFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        BoardHandlers handlers = new BoardHandlers(services);
        handlers.addTo(registry.routes());
        registry.add(handlers);
        registry.add(new BoardUpdates(services));
        registry.addMessage(WeeklyMessage.class);
        registry.addMessage(WeeklyThreadMessage.class);
        registry.add(new Help(
                Help.Section.COMPETE,
                "Leaderboard",
                "The exact answer to an open channel question scores one point. The first answer is final, and speed does not matter.",
                "leaderboard",
                "Your rank: `/quiz leaderboard`"));
    }
}
