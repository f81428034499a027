package dev.studyhall.features.live;

import dev.studyhall.features.live.message.CounterMessage;
import dev.studyhall.features.live.message.LobbyMessage;
import dev.studyhall.features.live.message.NoRoundNotice;
import dev.studyhall.features.live.message.RevealMessage;
import dev.studyhall.features.live.message.RoundOverMessage;
import dev.studyhall.features.live.message.RoundResultNotice;
import dev.studyhall.features.live.message.StageMessage;
import dev.studyhall.features.live.slack.LiveCommand;
import dev.studyhall.features.live.slack.RoundHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.jobs.TaskKind;
import java.util.UUID;

/** Rounds that a channel plays together, in a thread. */
public final class LiveFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        new RoundHandlers(services).addTo(registry.routes());
        LiveCommand command = new LiveCommand(services);
        command.addTo(registry.routes());
        registry.add(command);
        registry.add(LivePlace.finder());
        RoundUpdates updates = new RoundUpdates(services);
        WeeklyRounds weekly = new WeeklyRounds(services);
        registry.add(updates);
        registry.add(weekly);
        registry.addTask(TaskKind.once(RoundFlow.TASK, (id, dueAt) -> updates.check(UUID.fromString(id))));
        registry.addTask(TaskKind.once(WeeklyRounds.TASK, (group, dueAt) -> weekly.run(Long.parseLong(group))));
        registry.addTask(RevealMessage.rewriting(services));
        registry.addMessage(LobbyMessage.class);
        registry.addMessage(StageMessage.class);
        registry.addMessage(CounterMessage.class);
        registry.addMessage(RevealMessage.class);
        registry.addMessage(RoundOverMessage.class);
        registry.addMessage(RoundResultNotice.class);
        registry.addMessage(NoRoundNotice.class);
        registry.add(LiveCommand.HELP);
    }
}
