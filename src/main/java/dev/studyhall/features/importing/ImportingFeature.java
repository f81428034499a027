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
        registry.add(
                Upkeep.Daily.class,
                workspace -> services.context().database().run(tx -> new HeldTable(tx, workspace).prune()));
        new ImportHandlers(services).addTo(registry.routes());
        HeldHandlers held = new HeldHandlers(services);
        held.addTo(registry.routes());
        registry.add(held);
        registry.add(Upkeep.Sweep.class, (tx, workspace, now) -> new PreviewTable(tx).sweep(workspace, now));
        registry.add(Eraser.ofRowsIn("previews"));
        registry.add(new Help(
                Help.Section.OWN_QUESTIONS,
                "Import",
                "Bring questions for any exam, from a spreadsheet, a document or pasted text.",
                "import",
                "From a file or a pasted page: `/quiz import`"));
    }
}
