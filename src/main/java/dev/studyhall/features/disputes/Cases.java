package dev.studyhall.features.disputes;

import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.bank.Owners;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.group.ChannelShowing;
import dev.studyhall.core.group.ChannelShowingQuery;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.group.Post;
import dev.studyhall.core.group.PostTable;
import dev.studyhall.core.key.KeyAccess;
import dev.studyhall.core.key.KeyGate;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the questions that a member can act on. Every action starts here, so that none can skip the checks. */
public final class Cases {
    public static final int PAGE_SIZE = 10;

    /**
     * A line of the queue or of a search.
     *
     * @param reasons left out while the member can still answer it
     * @param concept left out then too, and until they have answered it
     */
    public record Entry(Listing listing, List<Report.Reason> reasons, Optional<String> concept) {}

    /** One page of it, which starts at {@code from} among {@code total} questions. */
    public record Queue(List<Entry> entries, int from, int total) {}

    private final Context context;
    private final Owners owners;

    public Cases(Services services) {
        this.context = services.context();
        this.owners = new Owners(services);
    }

    public Queue queue(Member member, int wanted) {
        boolean admin = owners.isAdmin(member);
        return context.database().get(tx -> {
            Map<Long, List<Report.Reason>> reasons = new ReportTable(tx, member.workspace())
                    .visibleTo(member.id(), admin).stream()
                            .collect(Collectors.groupingBy(
                                    Report::questionId,
                                    LinkedHashMap::new,
                                    Collectors.mapping(Report::reason, Collectors.toList())));
            int from = wanted < reasons.size() ? Math.max(0, wanted) : 0;
            return new Queue(
                    reasons.entrySet().stream()
                            .skip(from)
                            .limit(PAGE_SIZE)
                            .map(it -> entry(
                                    tx,
                                    member,
                                    new ListingQuery(tx, member.workspace())
                                            .find(it.getKey())
                                            .orElseThrow(),
                                    it.getValue()))
                            .toList(),
                    from,
                    reasons.size());
        });
    }

    public long countWaiting(Member member, boolean admin) {
        return context
                .database()
                .get(tx -> new ReportTable(tx, member.workspace()).visibleTo(member.id(), admin))
                .stream()
                .map(Report::questionId)
                .distinct()
                .count();
    }

    /** Questions that the member may edit: by id or by words of the stem, or else the workspace's newest. */
    public List<Entry> search(Member member, String text) {
        String editor = owners.isAdmin(member) ? null : member.id();
        return context.database()
                .get(tx -> new ListingQuery(tx, member.workspace())
                        .search(text, editor, PAGE_SIZE).stream()
                                .map(listing -> entry(tx, member, listing, List.of()))
                                .toList());
    }

    private Entry entry(Tx tx, Member member, Listing listing, List<Report.Reason> reasons) {
        Revision revision = new BankTable(tx, member.workspace()).revision(listing.revisionId());
        KeyAccess key = new KeyGate(tx, member.workspace(), context.now()).reveal(member.id(), revision);
        if (key.ifVisible().isEmpty()) {
            return new Entry(listing, List.of(), Optional.empty());
        }
        return new Entry(
                listing,
                reasons,
                Optional.ofNullable(listing.question().concept())
                        .filter(concept -> new AnswerTable(tx).hasAnswered(member, listing.questionId())));
    }

    public Case open(Member member, long questionId) {
        return find(member, questionId)
                .orElseThrow(
                        () -> new MemberException(
                                "Only the question's author, the bank's owners, admins and the organisers of a channel that had it can do that."));
    }

    /** For a member who may change the question and see its key. */
    public Case editable(Member member, long questionId) {
        Case found = open(member, questionId);
        found.key().requireVisible();
        if (!found.mayEdit()) {
            throw new MemberException(
                    "Only the question's author, the bank's owners and admins can change it. You can void your channel's post.");
        }
        return found;
    }

    /** Empty for a member who can do nothing about the question. */
    public Optional<Case> find(Member member, long questionId) {
        boolean admin = owners.isAdmin(member);
        String workspace = member.workspace();
        Instant now = context.now();
        return context.database().get(tx -> {
            Listing listing = new ListingQuery(tx, workspace).find(questionId).orElseThrow(MemberException::stale);
            Revision revision = new BankTable(tx, workspace).revision(listing.revisionId());
            List<Post> posts = new PostTable(tx).of(workspace, List.of(questionId));
            List<ChannelShowing> voidable = new ChannelShowingQuery(tx, workspace)
                    .of(List.of(questionId)).stream()
                            .filter(it -> admin
                                    || new GroupTable(tx)
                                            .get(it.groupId())
                                            .allOrganisers()
                                            .contains(member.id()))
                            .toList();
            Case.Power power = admin || revision.owners().contains(member.id())
                    ? Case.Power.OWNER
                    : member.id().equals(listing.writer()) ? Case.Power.WRITER : Case.Power.ORGANISER;
            if (power == Case.Power.ORGANISER && voidable.isEmpty()) {
                return Optional.empty();
            }
            KeyAccess key = new KeyGate(tx, workspace, now).reveal(member.id(), revision);
            return Optional.of(new Case(
                    listing,
                    revision,
                    power,
                    new ReportTable(tx, workspace)
                            .visibleTo(member.id(), admin).stream()
                                    .filter(report -> report.questionId() == questionId)
                                    .toList(),
                    new ReportTable(tx, workspace)
                            .about(questionId).stream()
                                    .filter(report -> report.revisionId() == listing.revisionId()
                                            && key.ifVisible().isPresent())
                                    .flatMap(report -> Stream.ofNullable(report.proposal()))
                                    .findFirst(),
                    voidable,
                    new AnswerTable(tx).countTo(workspace, questionId),
                    (int) posts.stream()
                            .filter(post -> post.isOpenAt(now) && !post.voided())
                            .count(),
                    key));
        });
    }
}
