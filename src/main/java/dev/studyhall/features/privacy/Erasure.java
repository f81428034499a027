package dev.studyhall.features.privacy;

import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.member.Eraser;
import dev.studyhall.core.upkeep.Upkeep;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.WorkspaceTable;
import dev.studyhall.platform.delivery.Deletion;
import dev.studyhall.platform.delivery.DeliveryTable;
import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.jobs.TaskQueue;
import java.util.List;

/** Erases a member at their own request. */
public final class Erasure {
    /** The channels that only this member organises, and the banks that only they own. */
    public record SoleRoles(List<String> channels, List<String> banks) {
        public boolean isEmpty() {
            return channels.isEmpty() && banks.isEmpty();
        }
    }

    private final Context context;
    private final Registry registry;
    private final TaskQueue tasks;
    private final Outbox outbox;

    public Erasure(Services services) {
        this.registry = services.registry();
        this.context = services.context();
        this.tasks = services.tasks();
        this.outbox = services.outbox();
    }

    public SoleRoles soleRoles(Member member) {
        return context.database()
                .get(tx -> new SoleRoles(
                        new GroupTable(tx)
                                .all(member.workspace()).stream()
                                        .filter(group -> group.allOrganisers().equals(List.of(member.id())))
                                        .map(Group::channel)
                                        .toList(),
                        new ErasureTable(tx).banksOwnedAlone(member)));
    }

    /** What is in Slack is deleted or rewritten afterwards. */
    public void forget(Member member) {
        context.database().run(tx -> {
            tx.allowSlowQueries();
            new WorkspaceTable(tx).lock(member.workspace());
            /* So that an answer of theirs that is on its way is either erased here, or finds the try spent. */
            new AnswerTable(tx).lockKeysForChange(member.workspace());
            outbox.tell(
                    tx,
                    member.workspace(),
                    new Deletion(member.id(), new DeliveryTable(tx).sentTo(member), context.now()));
            List<Eraser> erasers = registry.all(Eraser.class);
            erasers.forEach(eraser -> eraser.prepare(tx, member));
            new ErasureTable(tx)
                    .erase(member, context.now())
                    .forEach(closesAt -> tasks.add(tx, Upkeep.SWEEP, member.workspace(), closesAt));
            erasers.forEach(eraser -> eraser.erase(tx, member));
            new ErasureTable(tx).eraseMessagesAndTasks(member);
        });
    }
}
