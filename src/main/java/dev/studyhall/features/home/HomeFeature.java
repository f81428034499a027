package dev.studyhall.features.home;

import dev.studyhall.core.Help;
import dev.studyhall.features.home.slack.HomeHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** The Home tab and {@code /quiz stats}. Other features add to them with a {@code HomeSection}. */
public final class HomeFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        new HomeHandlers(services).addTo(registry.routes());
        registry.add(new Help(
                Help.Section.GET_READY,
                "Readiness",
                "Your expected score on the bank, by domain. It is not a chance of passing.",
                "stats",
                "How ready you are: `/quiz stats`, or my Home tab"));
    }
}
