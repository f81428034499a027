package dev.studyhall.features.practice;

import dev.studyhall.core.Help;
import dev.studyhall.core.answer.AnswerPlace;
import dev.studyhall.core.member.Eraser;
import dev.studyhall.core.upkeep.Upkeep;
import dev.studyhall.features.practice.slack.PracticeCommand;
import dev.studyhall.features.practice.slack.PracticeHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** Private questions, which never change a rank. Other features serve theirs through {@link Practising}. */
public final class PracticeFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        new PracticeCommand(services).addTo(registry.routes());
        PracticeHandlers handlers = new PracticeHandlers(services);
        handlers.addTo(registry.routes());
        registry.add(handlers);
        registry.add(
                AnswerPlace.Finder.class,
                (tx, member, id) -> new PracticeTable(tx).find(member, id).map(practice -> () -> practice));
        registry.add(Upkeep.Daily.class, new Practising(services)::prune);
        registry.add(Eraser.ofRowsIn("practices"));
        registry.add(new Help(
                Help.Section.STUDY,
                "Practice",
                "As many questions as you like. Only you see them, and they change no rank.",
                "practise",
                "Practise in private: `/quiz pmle`",
                "By topic or difficulty: `/quiz pmle serving hard`"));
    }
}
