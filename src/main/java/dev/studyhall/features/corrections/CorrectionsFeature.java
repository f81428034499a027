package dev.studyhall.features.corrections;

import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** Carries a change to a question through to the answers and messages that rest on it. */
public final class CorrectionsFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        registry.addMessage(CorrectionNotice.class);
    }
}
