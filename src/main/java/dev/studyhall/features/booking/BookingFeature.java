package dev.studyhall.features.booking;

import dev.studyhall.core.Help;
import dev.studyhall.features.booking.slack.BookingHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** Helps a member decide whether to book their exam. */
public final class BookingFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        BookingHandlers handlers = new BookingHandlers(services);
        handlers.addTo(registry.routes());
        registry.add(handlers);
        registry.add(new Help(
                Help.Section.GET_READY,
                "Should I book?",
                "Three checks against your target: the domains, your readiness and a recent full mock.",
                "book",
                "See the checklist: `/quiz book`, or set a target: `/quiz book 85`"));
    }
}
