package dev.studyhall.features.today;

import dev.studyhall.core.Help;
import dev.studyhall.features.today.slack.MinutesForm;
import dev.studyhall.features.today.slack.TodayHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** A finite set of questions for each day. */
public final class TodayFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        TodayHandlers handlers = new TodayHandlers(services);
        handlers.addTo(registry.routes());
        registry.add(handlers);
        MinutesForm minutes = new MinutesForm(services);
        minutes.addTo(registry.routes());
        registry.add(minutes);
        registry.add(new Help(
                Help.Section.STUDY,
                "Today's set",
                "A short set that fits your time: open posts, your misses, then the new questions that help you most.",
                "today",
                "Start or continue it: `/quiz today`",
                "Change your minutes a day: `/quiz today 30`"));
    }
}
