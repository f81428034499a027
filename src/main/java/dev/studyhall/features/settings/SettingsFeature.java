package dev.studyhall.features.settings;

import dev.studyhall.core.Help;
import dev.studyhall.features.settings.slack.SettingsHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** A member's own settings. Other features add to them with a {@code SettingsLine}. */
public final class SettingsFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        new SettingsHandlers(services).addTo(registry.routes());
        registry.add(new Help(
                Help.Section.SETTINGS,
                "Settings",
                "Your minutes a day, reminders, and whether you are on the leaderboards.",
                "settings",
                "Leave or rejoin the leaderboards: `/quiz hide`, `/quiz show`",
                "Confirm before a tap counts: `/quiz settings`"));
    }
}
