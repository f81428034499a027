package dev.studyhall.features.banks;

import dev.studyhall.core.Help;
import dev.studyhall.core.member.Eraser;
import dev.studyhall.features.banks.slack.BankHandlers;
import dev.studyhall.features.banks.slack.RemovalHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** What owners do with a whole bank: name owners, export, undo an import, rename and delete. */
public final class BanksFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        new BankHandlers(services).addTo(registry.routes());
        new RemovalHandlers(services).addTo(registry.routes());
        registry.add(Eraser.class, (tx, member) -> new ImportTable(tx, member.workspace()).eraseImporter(member.id()));
        registry.add(new Help(
                Help.Section.OWN_QUESTIONS,
                "Export",
                "A bank's owners can get it as a file, under Manage in the list of exams.",
                "exams",
                "Download them: `/quiz export pmle csv`"));
    }
}
