package dev.studyhall.features.ask;

import dev.studyhall.core.Help;
import dev.studyhall.features.ask.slack.AskHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** Ask the group: a member's line about a question, in a thread of their channel. */
public final class AskFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        AskHandlers handlers = new AskHandlers(services);
        handlers.addTo(registry.routes());
        registry.add(handlers);
        registry.add(new AskUpdates(services.outbox()));
        registry.addMessage(ThreadStartMessage.class);
        registry.addMessage(LineMessage.class);
        registry.addMessage(NotAskedNotice.class);
        registry.add(new Help(
                Help.Section.TOGETHER,
                "Ask the group",
                "Puzzled by an answer? Tap Ask the group under its breakdown, and it gets a thread in your channel.",
                null,
                "For organisers: `/quiz ask off`, `/quiz ask on`"));
    }
}
