package dev.studyhall.core;

import dev.studyhall.core.answer.slack.AnswerHandlers;
import dev.studyhall.core.command.slack.CommandButtons;
import dev.studyhall.core.group.ChartMessage;
import dev.studyhall.core.upkeep.Upkeep;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.delivery.Amendment;
import dev.studyhall.platform.delivery.Deletion;

/** What the bot does whichever features it has: it takes answers, and keeps its database in order. */
public final class CoreFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        new AnswerHandlers(services).addTo(registry.routes());
        new CommandButtons(services).register();
        new Upkeep(services).register();
        registry.addMessage(Amendment.class);
        registry.addMessage(Deletion.class);
        registry.addMessage(ChartMessage.class);
    }
}
