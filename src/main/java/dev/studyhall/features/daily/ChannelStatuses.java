package dev.studyhall.features.daily;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.draw.Candidate;
import dev.studyhall.core.draw.CandidateQuery;
import dev.studyhall.core.draw.Draw;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.Topic;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.group.PostTable;
import dev.studyhall.core.group.QuestionSupply;
import dev.studyhall.features.daily.message.Unconfirmed;
import dev.studyhall.features.home.Overview;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How a channel stands. Anyone in it may ask. */
public final class ChannelStatuses {
    /**
     * A channel at one moment.
     *
     * @param focus only while it applies
     * @param unused questions that it has never had
     * @param supply how long the unused ones last
     * @param inDoubt messages that may or may not have arrived
     */
    public record Status(
            Group group,
            Exam exam,
            Instant now,
            Optional<Topic> focus,
            int open,
            int bankSize,
            long unused,
            long unusedInFocus,
            QuestionSupply supply,
            List<Unconfirmed> inDoubt) {}

    /** A channel that a member may run. */
    public record Organised(Group group, Optional<Group.Failure> lastFailure, int inDoubt) {}

    private final Context context;
    private final Registry registry;

    public ChannelStatuses(Services services) {
        this.registry = services.registry();
        this.context = services.context();
    }

    public Status of(Member member, String channel) {
        return context.database().get(tx -> {
            Group group = new GroupTable(tx).find(member.workspace(), channel).orElseThrow(Organisers::notSetUp);
            Instant now = context.now();
            Exam exam = new BankTable(tx, group.workspace()).exam(group.plan().exam());
            List<Candidate> bank =
                    new CandidateQuery(tx).forChannel(group, group.plan().exam(), now);
            long neverPosted = bank.stream().filter(it -> it.lastRound() == 0).count();
            int round = Draw.round(bank);
            List<Candidate> unused =
                    bank.stream().filter(it -> it.lastRound() < round).toList();
            Optional<Topic> focus = group.focusOn(group.schedule().dateAt(now)).flatMap(exam::topic);
            return new Status(
                    group,
                    exam,
                    now,
                    focus,
                    new PostTable(tx).open(group.id(), now).size(),
                    bank.size(),
                    neverPosted,
                    unused.stream()
                            .filter(it -> it.isAbout(focus.map(Topic::id).orElse(null)))
                            .count(),
                    group.supply(neverPosted, now),
                    new ChannelDeliveryTable(tx)
                            .inDoubt(group.id(), now).stream()
                                    .map(it -> Unconfirmed.of(it, registry))
                                    .toList());
        });
    }

    /** Those with a problem first, then the member's own. */
    public List<Organised> organisedBy(Overview overview, int limit) {
        return context.database().get(tx -> {
            ChannelDeliveryTable deliveries = new ChannelDeliveryTable(tx);
            return overview.groups().stream()
                    .filter(overview::organises)
                    .sorted(Comparator.comparing((Group group) -> group.problem() == null)
                            .thenComparing(group -> !overview.ownGroups().contains(group)))
                    .limit(limit)
                    .map(group -> new Organised(
                            group,
                            deliveries.lastRefusal(group.id()),
                            deliveries.inDoubt(group.id(), context.now()).size()))
                    .toList();
        });
    }
}
