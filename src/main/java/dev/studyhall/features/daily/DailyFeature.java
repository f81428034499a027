package dev.studyhall.features.daily;

import dev.studyhall.core.Help;
import dev.studyhall.core.answer.slack.ReplyView;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.member.Eraser;
import dev.studyhall.features.daily.message.ChannelOutbox;
import dev.studyhall.features.daily.message.ClosingMessage;
import dev.studyhall.features.daily.message.DoubtNotice;
import dev.studyhall.features.daily.message.LowBankNotice;
import dev.studyhall.features.daily.message.PostMessage;
import dev.studyhall.features.daily.message.ProblemNotice;
import dev.studyhall.features.daily.slack.ChannelHandlers;
import dev.studyhall.features.daily.slack.PostHandlers;
import dev.studyhall.features.daily.slack.SetupHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.jobs.TaskKind;

/** A channel's daily question: setting it up, posting it, and closing it. */
public final class DailyFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        SetupHandlers setup = new SetupHandlers(services);
        setup.addTo(registry.routes());
        new ChannelHandlers(services).addTo(registry.routes());
        PostHandlers posts = new PostHandlers(services);
        posts.addTo(registry.routes());
        registry.add(posts);
        registry.add(setup);
        registry.routes()
                .warmUp(() -> WarmUp.run(services).stream()
                        .map(new ReplyView(services)::of)
                        .toList());
        registry.add(PostPlace.finder(services));
        registry.add(new ChannelOutbox(services));
        registry.add(new ClockRecovery(services));
        registry.add(new ClosingUpdates());
        registry.add(Eraser.class, (tx, member) -> new GroupTable(tx).removeOrganiser(member));
        registry.addTask(TaskKind.once(
                Publishing.TASK, (group, dueAt) -> new Publishing(services).postDay(Long.parseLong(group), dueAt)));
        registry.addMessage(PostMessage.class);
        registry.addMessage(ClosingMessage.class);
        registry.addMessage(ProblemNotice.class);
        registry.addMessage(DoubtNotice.class);
        registry.addMessage(LowBankNotice.class);
        registry.add(new Help(
                Help.Section.RUN_A_CHANNEL,
                "Daily question",
                "A channel gets a question on the days that you choose. Its answer and the votes follow in the thread.",
                "setup",
                "Set it up in a form: `/quiz setup`",
                "Or type it: `/quiz setup pmle 09:00 weekdays`"));
        registry.add(new Help(
                Help.Section.RUN_A_CHANNEL,
                "Status, breaks and focus",
                "See what comes next in a channel, or change it.",
                "status",
                "What comes next: `/quiz status`",
                "An extra question: `/quiz now`",
                "Put one topic first: `/quiz focus TOPIC until friday`, `/quiz focus off`",
                "Take a break: `/quiz pause until 4 Jan`, `/quiz resume`, `/quiz stop`",
                "Restart the all-time leaderboard: `/quiz season`"));
    }
}
