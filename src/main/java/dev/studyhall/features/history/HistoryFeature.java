package dev.studyhall.features.history;

import dev.studyhall.core.Help;
import dev.studyhall.features.history.slack.HistoryHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** A member's past answers. */
public final class HistoryFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        HistoryHandlers handlers = new HistoryHandlers(services);
        handlers.addTo(registry.routes());
        registry.add(handlers);
        registry.add(new Help(
                Help.Section.STUDY,
                "History",
                "Open the breakdown of any answer again.",
                "history",
                "Your past answers: `/quiz history`",
                "Only the misses: `/quiz history misses`"));
    }
}
