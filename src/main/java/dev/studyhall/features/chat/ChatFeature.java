package dev.studyhall.features.chat;

import dev.studyhall.core.Help;
import dev.studyhall.core.upkeep.Upkeep;
import dev.studyhall.features.chat.slack.ChatHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** Replies to direct messages. */
public final class ChatFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        registry.routes().directMessages(new ChatHandlers(services)::reply);
        registry.add(new Help(
                Help.Section.STUDY,
                "Direct messages",
                "Write any command to me without the slash, or ask why an option is wrong.",
                null,
                "Such as `today`, or `why not C?`"));
        registry.add(Upkeep.Daily.class, new Chat(services)::prune);
    }
}
