package dev.studyhall.features.disputes;

import dev.studyhall.core.answer.Showing;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.group.ChannelShowing;
import dev.studyhall.core.group.ChannelShowingQuery;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.question.Question;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.jobs.TaskQueue;
import dev.studyhall.platform.text.Words;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Puts reports in the queue, tells those who can act on them, and tells the reporters what came of it. */
public final class Reporting {
    public static final int MAX_A_DAY = 20;

    private final Context context;
    private final Outbox outbox;
    private final TaskQueue tasks;

    public Reporting(Services services) {
        this.tasks = services.tasks();
        this.context = services.context();
        this.outbox = services.outbox();
    }

    /** Returns whether anyone in particular hears of it; otherwise it waits for an admin to look. */
    public boolean report(Member member, Showing showing, Report.Reason reason, @Nullable String note) {
        if (!Report.Reason.OF_MEMBERS.contains(reason)) {
            throw MemberException.stale();
        }
        return context.database().get(tx -> {
            requireUnderLimit(tx, member);
            return add(
                    tx,
                    member.workspace(),
                    new Report(
                            showing.questionId(),
                            showing.revisionId(),
                            new ChannelShowingQuery(tx, member.workspace())
                                    .find(showing.id())
                                    .map(ChannelShowing::id)
                                    .orElse(null),
                            showing.order(),
                            member.id(),
                            reason,
                            note == null ? null : Words.shortened(note, Report.MAX_NOTE),
                            null));
        });
    }

    /** Asks the bank's owners to approve a question that is not in use. */
    public void propose(Tx tx, Member author, long questionId) {
        boolean waiting = new ReportTable(tx, author.workspace())
                .about(questionId).stream().anyMatch(it -> it.reason() == Report.Reason.PROPOSED);
        if (!waiting) {
            requireUnderLimit(tx, author);
            raise(tx, author.workspace(), questionId, Report.Reason.PROPOSED, null);
        }
    }

    /** Asks them to approve a new version of one that is. It replaces the author's earlier proposal. */
    public void proposeEdit(Tx tx, Member author, Listing listing, Question edited) {
        requireUnderLimit(tx, author);
        add(
                tx,
                author.workspace(),
                new Report(
                        listing.questionId(),
                        listing.revisionId(),
                        null,
                        List.of(),
                        author.id(),
                        Report.Reason.EDIT_PROPOSED,
                        null,
                        edited));
    }

    private void requireUnderLimit(Tx tx, Member member) {
        if (new ReportTable(tx, member.workspace())
                        .madeSince(member.id(), context.now().minus(Duration.ofDays(1)))
                >= MAX_A_DAY) {
            throw new MemberException(
                    "You can make {} reports a day, questions sent for approval included. Please keep this one for tomorrow.",
                    MAX_A_DAY);
        }
    }

    /** A doubt of the bot's own, which also goes to the organisers of the question's latest post. */
    void raise(Tx tx, String workspace, long questionId, Report.Reason reason, @Nullable String note) {
        Listing listing = new ListingQuery(tx, workspace).find(questionId).orElseThrow();
        Optional<ChannelShowing> post = new ChannelShowingQuery(tx, workspace)
                .of(List.of(questionId)).stream().filter(it -> !it.voided()).findFirst();
        add(
                tx,
                workspace,
                new Report(
                        questionId,
                        listing.revisionId(),
                        post.map(ChannelShowing::id).orElse(null),
                        post.map(ChannelShowing::order).orElse(List.of()),
                        null,
                        reason,
                        note,
                        null));
    }

    /** Those in {@code told} hear of it anyway, because their answers were corrected. */
    public void close(Tx tx, Member decider, List<Long> questionIds, Report.Outcome outcome, Set<String> told) {
        Set<String> aware = new HashSet<>(told);
        aware.add(decider.id());
        close(tx, decider.workspace(), questionIds, outcome, aware);
    }

    /** Tells each reporter and author once, unless they are {@code aware}. */
    public void close(Tx tx, String workspace, List<Long> questionIds, Report.Outcome outcome, Set<String> aware) {
        Set<String> told = new HashSet<>(aware);
        for (Report report : new ReportTable(tx, workspace).close(questionIds)) {
            String member = report.reason() == Report.Reason.PROPOSED
                    ? new ListingQuery(tx, workspace)
                            .find(report.questionId())
                            .orElseThrow()
                            .writer()
                    : report.reporter();
            if (member != null && told.add(member)) {
                outbox.tell(tx, workspace, new OutcomeNotice(member, report.questionId(), report.outcomeOf(outcome)));
            }
        }
    }

    /** Each person hears of a question once while it is in the queue, however many report it. */
    private boolean add(Tx tx, String workspace, Report report) {
        new ReportTable(tx, workspace).lock(report.questionId());
        Set<String> aware = new HashSet<>();
        new ReportTable(tx, workspace)
                .about(report.questionId())
                .forEach(earlier -> aware.addAll(handlers(tx, workspace, earlier)));
        Set<String> handlers = handlers(tx, workspace, report);
        if (new ReportTable(tx, workspace).add(report, context.now())) {
            handlers.stream()
                    .filter(handler -> !aware.contains(handler) && !handler.equals(report.reporter()))
                    .forEach(handler -> outbox.tell(
                            tx, workspace, new ReportNotice(handler, report.questionId(), report.reason(), null)));
            if (handlers.isEmpty() && report.reason().isProposal()) {
                AdminNotices.plan(tx, tasks, workspace, report, context.now());
            }
        }
        return !handlers.isEmpty();
    }

    private static Set<String> handlers(Tx tx, String workspace, Report report) {
        Revision revision = new BankTable(tx, workspace).revision(report.revisionId());
        Set<String> handlers = new TreeSet<>(revision.owners());
        if (revision.writer() != null && !report.reason().isProposal()) {
            handlers.add(revision.writer());
        }
        Optional.ofNullable(report.showingId())
                .filter(id -> !report.reason().isProposal())
                .flatMap(new ChannelShowingQuery(tx, workspace)::find)
                .ifPresent(post ->
                        handlers.addAll(new GroupTable(tx).get(post.groupId()).allOrganisers()));
        return handlers;
    }
}
