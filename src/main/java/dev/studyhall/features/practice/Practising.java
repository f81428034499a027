package dev.studyhall.features.practice;

import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.answer.Showing;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.bank.TextSearchQuery;
import dev.studyhall.core.draw.Candidate;
import dev.studyhall.core.draw.CandidateQuery;
import dev.studyhall.core.draw.Draw;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.key.KeyGate;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.database.WorkspaceTable;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Serves private questions, which never change a rank. */
public final class Practising {
    /** {@code allDone} says that the member has seen every question of the selection, so this one is a repeat. */
    public record Next(Reply.Ask reply, boolean allDone) {}

    private static final Duration UNANSWERED_KEPT = Duration.ofDays(30);

    private final Context context;

    public Practising(Services services) {
        this.context = services.context();
    }

    public Reply.Ask start(Member member, Drill drill) {
        return context.database().get(tx -> serve(tx, member, drill, selection(tx, member, drill)));
    }

    /** Another question of the same kind as this one. */
    public Next next(Member member, UUID practiceId) {
        return context.database().get(tx -> {
            Practice last = new PracticeTable(tx).find(member, practiceId).orElseThrow(MemberException::stale);
            Drill drill = last.drill();
            List<Candidate> selection = selection(tx, member, drill);
            List<Candidate> others = selection.stream()
                    .filter(it -> it.questionId() != last.questionId())
                    .toList();
            if (others.isEmpty()) {
                throw new MemberException(
                        "You have done all of these. Type `/quiz exams {}` to see the other topics.", drill.exam());
            }
            return new Next(serve(tx, member, drill, others), selection.stream().allMatch(it -> it.lastUsed() != null));
        });
    }

    /** Another question on the same objective as one that was shown, or failing that on the nearest wider topic. */
    public Reply.Ask deeper(Member member, Showing shown) {
        return context.database().get(tx -> {
            Listing listing = new ListingQuery(tx, member.workspace())
                    .find(shown.questionId())
                    .orElseThrow(MemberException::stale);
            Exam exam = new BankTable(tx, member.workspace()).exam(listing.exam());
            List<Candidate> others = new CandidateQuery(tx)
                    .forMember(member, exam.id(), context.now()).stream()
                            .filter(it -> it.questionId() != shown.questionId())
                            .toList();
            String topic = Stream.of(
                            listing.question().objective(), listing.question().domain())
                    .filter(Objects::nonNull)
                    .filter(id -> others.stream().anyMatch(it -> it.isAbout(id) && it.openUntil() == null))
                    .findFirst()
                    .orElse(null);
            Candidate drawn = Draw.forPractice(
                            exam,
                            others.stream().filter(it -> it.isAbout(topic)).toList(),
                            context.random())
                    .orElseThrow(
                            () -> new MemberException("{} has no other question for you right now.", exam.label()));
            return show(tx, member, new Drill(exam.id(), topic, null), drawn.questionId(), drawn.revisionId());
        });
    }

    /** One particular question, as it stands now. */
    public Reply.Ask question(Member member, long questionId) {
        return context.database().get(tx -> {
            Listing listing = new ListingQuery(tx, member.workspace())
                    .find(questionId)
                    .filter(it -> it.state() == Listing.State.LIVE)
                    .orElseThrow(() ->
                            new MemberException("That question is no longer in the bank. Type `/quiz` for another."));
            Revision revision = new BankTable(tx, member.workspace()).revision(listing.revisionId());
            new KeyGate(tx, member.workspace(), context.now())
                    .reveal(member.id(), revision)
                    .requireVisible();
            return show(tx, member, new Drill(listing.exam(), null, null), questionId, listing.revisionId());
        });
    }

    public boolean hasQuestions(Member member, Drill drill) {
        return !context.database().get(tx -> selection(tx, member, drill)).isEmpty();
    }

    void prune(String workspace) {
        context.database().run(tx -> {
            tx.allowSlowQueries();
            new WorkspaceTable(tx).lock(workspace);
            new PracticeTable(tx).deleteUnanswered(workspace, context.now().minus(UNANSWERED_KEPT));
        });
    }

    private List<Candidate> selection(Tx tx, Member member, Drill drill) {
        String words = drill.words();
        Predicate<Long> mentions = words == null
                ? id -> true
                : new TextSearchQuery(tx, member.workspace())
                        .find(words).stream()
                                .map(TextSearchQuery.Match::questionId)
                                .collect(Collectors.toSet())::contains;
        return new CandidateQuery(tx)
                .forMember(member, drill.exam(), context.now()).stream()
                        .filter(it -> drill.includes(it) && mentions.test(it.questionId()))
                        .toList();
    }

    private Reply.Ask serve(Tx tx, Member member, Drill drill, List<Candidate> pool) {
        Exam exam = new BankTable(tx, member.workspace()).exam(drill.exam());
        Candidate drawn = Draw.forPractice(exam, pool, context.random())
                .orElseThrow(
                        () -> pool.isEmpty()
                                ? new MemberException(
                                        "{} has no such question yet. Type `/quiz {}` for any, or `/quiz exams {}` to see what it covers.",
                                        exam.label(),
                                        exam.id(),
                                        exam.id())
                                : new MemberException(
                                        "The questions left here are open in a channel right now or are in your running mock. Answer them there first, or try another topic."));
        return show(tx, member, drill, drawn.questionId(), drawn.revisionId());
    }

    /** Shows again what was served since then and left unanswered, if it is still one of these. */
    public Optional<Reply.Ask> resume(Tx tx, Member member, Drill drill, Instant since, Set<Long> revisionIds) {
        return new PracticeTable(tx)
                .unanswered(member, drill, since)
                .filter(it -> revisionIds.contains(it.revisionId()))
                .map(it ->
                        Reply.Ask.of(tx, member, it, new BankTable(tx, member.workspace()).revision(it.revisionId())));
    }

    public Reply.Ask show(Tx tx, Member member, Drill drill, long questionId, long revisionId) {
        Revision revision = new BankTable(tx, member.workspace()).revision(revisionId);
        List<String> order = revision.shuffledOrder(context.random());
        Practice practice = new Practice(context.newId(), drill, questionId, revisionId, order);
        new PracticeTable(tx).add(member, practice, context.now());
        return Reply.Ask.of(tx, member, practice, revision);
    }
}
