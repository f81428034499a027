package dev.studyhall.features.privacy;

import dev.studyhall.core.Help;
import dev.studyhall.core.upkeep.Upkeep;
import dev.studyhall.features.privacy.slack.ForgetHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** Erases a member at their own request. */
public final class PrivacyFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        new ForgetHandlers(services).addTo(registry.routes());
        registry.add(Upkeep.Sweep.class, (tx, workspace, now) -> new ErasureTable(tx).sweep(workspace, now));
        registry.add(new Help(
                Help.Section.SETTINGS,
                "Erase your data",
                "Deletes your answers, notes and settings, after you confirm.",
                "forget me",
                "Erase your data: `/quiz forget me`"));
    }
}
