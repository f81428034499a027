package dev.studyhall.features.banks;

import dev.studyhall.core.question.BankSource;
import dev.studyhall.features.corrections.Corrections;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.WorkspaceTable;
import java.util.List;

/** Brings the built-in banks in line with this release's files. */
public final class BuiltInUpdate {
    private final Context context;
    private final Corrections corrections;

    public BuiltInUpdate(Services services) {
        this.context = services.context();
        this.corrections = new Corrections(services);
    }

    /** What a release corrects is carried through in every workspace, like a correction of its own. */
    public void run(List<BankSource> builtIn) {
        for (BankSource source : builtIn) {
            context.database()
                    .run(tx -> new BuiltInTable(tx).sync(source, context.now(), changing -> {
                        List<Runnable> begun = changing.isEmpty()
                                ? List.of()
                                : new WorkspaceTable(tx)
                                        .ids().stream()
                                                .map(workspace -> corrections.beginRelease(tx, workspace, changing))
                                                .toList();
                        return () -> begun.forEach(Runnable::run);
                    }));
        }
    }
}
