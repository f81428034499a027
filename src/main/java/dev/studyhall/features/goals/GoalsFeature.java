package dev.studyhall.features.goals;

import dev.studyhall.core.Help;
import dev.studyhall.core.member.Eraser;
import dev.studyhall.core.upkeep.Upkeep;
import dev.studyhall.features.goals.slack.GoalHandlers;
import dev.studyhall.features.goals.slack.ReminderHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.jobs.TaskKind;

/** A member's exam dates, and a daily reminder to study for them. */
public final class GoalsFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        GoalHandlers goals = new GoalHandlers(services);
        goals.addTo(registry.routes());
        registry.add(goals);
        ReminderHandlers handlers = new ReminderHandlers(services);
        handlers.addTo(registry.routes());
        registry.add(handlers);
        Reminders reminders = new Reminders(services);
        registry.addTask(TaskKind.once(Reminders.TASK, reminders::remind));
        registry.add(Upkeep.AfterClockChange.class, reminders::recoverFromWrongClock);
        registry.add(Eraser.ofRowsIn("goals"));
        registry.add(Eraser.ofRowsIn("reminders"));
        registry.addMessage(ReminderNotice.class);
        registry.add(new Help(
                Help.Section.GET_READY,
                "Exam date and reminder",
                "With a date, I plan your pace and your reviews. A reminder comes only if there is something to do.",
                "goal",
                "Set your exam date: `/quiz goal pmle 1 March`",
                "Get a reminder: `/quiz remind 7pm weekdays`"));
    }
}
