package dev.studyhall.features.readiness;

import dev.studyhall.features.readiness.slack.SamplingHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** A member's expected score, and the practice that leads to a first one. */
public final class ReadinessFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        SamplingHandlers handlers = new SamplingHandlers(services);
        handlers.addTo(registry.routes());
        registry.add(handlers);
    }
}
