package dev.studyhall.features.mock;

import dev.studyhall.core.Help;
import dev.studyhall.core.answer.AnswerPlace;
import dev.studyhall.core.member.Eraser;
import dev.studyhall.features.mock.slack.MockHandlers;
import dev.studyhall.features.mock.slack.MockOnHome;
import dev.studyhall.features.readiness.MockScores;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.jobs.TaskKind;
import java.util.UUID;

/** Timed mock exams. */
public final class MockFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        MockHandlers handlers = new MockHandlers(services);
        handlers.addTo(registry.routes());
        registry.add(handlers);
        registry.add(new MockOnHome(new Mocks(services)));
        registry.add(AnswerPlace.Finder.class, (tx, member, id) -> new MockTable(tx).finishedQuestion(member, id));
        registry.add(
                MockScores.class,
                (tx, member, exam, leastSize, now, withoutOpen) ->
                        new MockTable(tx).scores(member, exam, leastSize, now, withoutOpen));
        registry.add(Eraser.ofRowsIn("mocks"));
        registry.addTask(
                TaskKind.once(MockTimer.TASK, (id, dueAt) -> new MockTimer(services).timeIsUp(UUID.fromString(id))));
        registry.addMessage(MockNotice.class);
        registry.add(new Help(
                Help.Section.GET_READY,
                "Mock exams",
                "A timed exam of the real length, marked at the end. You can leave it and come back.",
                "mock",
                "Take a mock exam: `/quiz mock pmle`, or a short one: `/quiz mock pmle 10`"));
    }
}
