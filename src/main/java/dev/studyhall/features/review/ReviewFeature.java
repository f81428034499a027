package dev.studyhall.features.review;

import dev.studyhall.core.Help;
import dev.studyhall.features.review.slack.ReviewHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** Brings questions back when they are due. */
public final class ReviewFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        ReviewHandlers handlers = new ReviewHandlers(services);
        handlers.addTo(registry.routes());
        registry.add(handlers);
        registry.add(new Help(
                Help.Section.GET_READY,
                "Review",
                "Questions come back just before you would forget them, and misses soonest.",
                "review",
                "Review what is due: `/quiz review`, or one topic: `/quiz review pmle serving`"));
    }
}
