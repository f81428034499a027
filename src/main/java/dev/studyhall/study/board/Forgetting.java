package dev.studyhall.study.board;

import dev.studyhall.domain.Member;
import dev.studyhall.study.Agenda;
import dev.studyhall.study.Context;

/** Erases a member at their own request, and whatever was kept only for a while. */
public final class Forgetting {
    private final Context context;
    private final Agenda agenda;

    public Forgetting(Context context, Agenda agenda) {
        this.context = context;
        this.agenda = agenda;
    }

    /** Run by the scheduler. */
    public void sweep(String workspace) {
        context.database().run(tx -> {
            tx.previews().sweep(workspace, context.now());
            tx.erasure().sweep(workspace, context.now());
        });
    }

    public void forget(Member member) {
        context.database().run(tx -> {
            /* So that an answer of theirs that is on its way is either erased here, or finds the try spent. */
            tx.answers().changeKeys(member.workspace());
            tx.erasure()
                    .erase(member, context.now())
                    .forEach(closesAt -> agenda.add(tx, Agenda.Chore.SWEEP, member.workspace(), closesAt));
        });
    }
}
