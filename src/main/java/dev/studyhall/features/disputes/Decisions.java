package dev.studyhall.features.disputes;

import dev.studyhall.core.answer.AnswerPlace;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.bank.QuestionTable;
import dev.studyhall.core.bank.QuestionVersion;
import dev.studyhall.core.group.ChannelShowing;
import dev.studyhall.core.group.ChannelShowingQuery;
import dev.studyhall.features.corrections.Corrections;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** What can be decided about a question short of rewriting it. Doing any of it twice does nothing more. */
public final class Decisions {
    private final Context context;
    private final Registry registry;
    private final Cases cases;
    private final Corrections corrections;
    private final Reporting reporting;

    public Decisions(Services services) {
        this.context = services.context();
        this.registry = services.registry();
        this.cases = new Cases(services);
        this.corrections = new Corrections(services);
        this.reporting = new Reporting(services);
    }

    /** The showing, for a member who may void it. */
    public ChannelShowing voidable(Member member, UUID showingId) {
        long questionId = context.database()
                .get(tx -> new ChannelShowingQuery(tx, member.workspace()).find(showingId))
                .orElseThrow(MemberException::stale)
                .questionId();
        ChannelShowing showing = cases.find(member, questionId).stream()
                .flatMap(found -> found.voidable().stream())
                .filter(it -> it.id().equals(showingId))
                .findFirst()
                .orElseThrow(() ->
                        new MemberException("Only that channel's organisers and workspace admins can void its posts."));
        if (showing.voided()) {
            throw new MemberException("That {} is void already.", showing.kind());
        }
        return showing;
    }

    /** Its reports stay open for the bank's owners, since the question itself is unchanged. */
    public Corrections.Made voidShowing(Member member, UUID showingId) {
        long questionId = voidable(member, showingId).questionId();
        return decide(member, questionId, (tx, listing) -> {
            new ReportTable(tx, member.workspace()).setSeen(showingId);
            return corrections.make(
                    tx,
                    change(
                            member,
                            listing,
                            it -> AnswerPlace.find(registry, it, member, showingId)
                                    .setVoided()));
        });
    }

    /** With {@code voidAnswers}, the answers given so far no longer count. */
    public Corrections.Made withdraw(Member member, long questionId, boolean voidAnswers) {
        cases.editable(member, questionId);
        return decide(member, questionId, (tx, listing) -> {
            Corrections.Made made = corrections.make(tx, change(member, listing, it -> {
                new QuestionTable(it, member.workspace()).setState(List.of(questionId), Listing.State.WITHDRAWN);
                if (voidAnswers) {
                    new QuestionTable(it, member.workspace()).retract(questionId);
                }
            }));
            reporting.close(tx, member, List.of(questionId), Report.Outcome.WITHDRAWN, made.told());
            return made;
        });
    }

    /**
     * Approves a proposed question, or restores a withdrawn one. Voided posts stay void.
     *
     * @param seen the version that the member was shown
     */
    public void admit(Member member, QuestionVersion seen) {
        long questionId = seen.questionId();
        if (cases.editable(member, questionId).power() != Case.Power.OWNER) {
            throw new MemberException("Only the bank's owners and workspace admins can put a question into use.");
        }
        decide(member, questionId, (tx, listing) -> {
            if (listing.state() == Listing.State.UNDONE) {
                throw new MemberException(
                        "This question went when its import was undone. Import the file again to bring it back.");
            }
            if (listing.state() == Listing.State.LIVE) {
                return Corrections.Made.NOTHING;
            }
            if (listing.revisionId() != seen.revisionId()) {
                throw new MemberException(
                        "This question has been changed since you opened it. Open it again and read it first.");
            }
            reporting.close(tx, member, List.of(questionId), Report.Outcome.APPROVED, Set.of());
            return corrections.make(
                    tx,
                    change(
                            member,
                            listing,
                            it -> new QuestionTable(it, member.workspace())
                                    .revise(Map.of(questionId, listing.question()))));
        });
    }

    /** An owner closes the reports. Anyone else only takes them out of their own queue. */
    public void dismiss(Member member, long questionId) {
        Case found = cases.open(member, questionId);
        found.key().requireVisible();
        decide(member, questionId, (tx, listing) -> {
            if (found.power() == Case.Power.OWNER && listing.state() != Listing.State.PROPOSED) {
                reporting.close(tx, member, List.of(questionId), Report.Outcome.KEPT, Set.of());
            } else {
                new ReportTable(tx, member.workspace()).setSeen(questionId, member.id());
            }
            return Corrections.Made.NOTHING;
        });
    }

    private static Corrections.Change change(Member member, Listing listing, Consumer<Tx> work) {
        return new Corrections.Change(member.workspace(), listing.exam(), List.of(listing.questionId()), work);
    }

    private Corrections.Made decide(
            Member member, long questionId, BiFunction<Tx, Listing, Corrections.Made> decision) {
        return context.database().get(tx -> {
            ListingQuery listings = new ListingQuery(tx, member.workspace());
            new BankTable(tx, member.workspace())
                    .lock(listings.find(questionId).orElseThrow().exam());
            return decision.apply(tx, listings.find(questionId).orElseThrow());
        });
    }
}
