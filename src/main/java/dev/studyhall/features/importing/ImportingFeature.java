package dev.studyhall.features.importing;

import dev.studyhall.core.Help;
import dev.studyhall.core.member.Eraser;
import dev.studyhall.core.upkeep.Upkeep;
import dev.studyhall.features.importing.slack.HeldHandlers;
import dev.studyhall.features.importing.slack.ImportHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** Brings the questions of a file into a bank. */
public final class ImportingFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        new ImportHandlers(services).addTo(registry.routes());
        HeldHandlers held = new HeldHandlers(services);
        held.addTo(registry.routes());
        registry.add(held);
        registry.add(Upkeep.Sweep.class, (tx, workspace, now) -> new PreviewTable(tx).sweep(workspace, now));
        registry.add(Eraser.ofRowsIn("previews"));
        registry.add(new Help(Help.Section.OWN_QUESTIONS, "From a file or a pasted page: `/quiz import`"));
    }
}
