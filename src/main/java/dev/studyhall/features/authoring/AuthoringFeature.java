package dev.studyhall.features.authoring;

import dev.studyhall.core.Help;
import dev.studyhall.core.member.Eraser;
import dev.studyhall.core.upkeep.Upkeep;
import dev.studyhall.features.authoring.slack.WritingHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** Writing one question, or changing one. */
public final class AuthoringFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        WritingHandlers handlers = new WritingHandlers(services);
        handlers.addTo(registry.routes());
        registry.add(handlers);
        registry.add(Upkeep.Sweep.class, (tx, workspace, now) -> new DraftTable(tx).sweep(workspace, now));
        registry.add(Eraser.ofRowsIn("drafts"));
        registry.add(new Help(
                Help.Section.OWN_QUESTIONS,
                "Write and edit",
                "Write a question in a form, or correct one. You see a preview first.",
                "add",
                "Write one, or find one to change: `/quiz add`, `/quiz edit`",
                "Practise only those: `/quiz pmle ours`"));
    }
}
