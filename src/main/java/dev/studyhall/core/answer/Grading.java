package dev.studyhall.core.answer;

import static java.util.Objects.requireNonNull;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.key.KeyAccess;
import dev.studyhall.core.key.KeyGate;
import dev.studyhall.core.member.MemberTable;
import dev.studyhall.core.question.AskedQuestion;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.slack.route.Origin;
import java.time.Instant;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One transaction's tries at one showing. What they have in common is read once, and they are stored together. */
public final class Grading {
    /** {@code submitted} is false for a tap on a letter. */
    public record Try(Member member, Origin origin, Set<String> letters, boolean submitted) {}

    /** A try that may go on. It is {@code complete} when it is an answer, rather than the way to a pad. */
    private record Admitted(Try attempt, Answer answer, boolean complete) {
        String member() {
            return attempt.member().id();
        }
    }

    private record Found(AnswerPlace place, Showing showing, Revision revision, AskedQuestion question) {}

    private final Tx tx;
    private final Registry registry;
    private final String workspace;
    private final UUID showingId;
    private final Instant now;
    private final KeyGate gate;
    private @Nullable Found found;

    public Grading(Tx tx, Services services, String workspace, UUID showingId) {
        this.tx = tx;
        this.registry = services.registry();
        this.workspace = workspace;
        this.showingId = showingId;
        this.now = services.context().now();
        this.gate = new KeyGate(tx, workspace, now);
    }

    /** Returns a reply for each try, in order. Getting one may refuse, and a try that is refused stops no other. */
    public List<Supplier<Reply>> grade(List<Try> tries) {
        Set<String> confirming = new MemberTable(tx)
                .confirming(
                        workspace, tries.stream().map(it -> it.member().id()).toList());
        Map<Integer, Supplier<Reply>> replies = new TreeMap<>();
        Map<Integer, Admitted> admitted = new TreeMap<>();
        for (int index = 0; index < tries.size(); index++) {
            Try attempt = tries.get(index);
            try {
                admitted.put(
                        index,
                        admit(attempt, confirming.contains(attempt.member().id())));
            } catch (MemberException refusal) {
                replies.put(index, () -> {
                    throw refusal;
                });
            }
        }
        if (!admitted.isEmpty()) {
            replies.putAll(store(requireNonNull(found), admitted));
        }
        return List.copyOf(replies.values());
    }

    private Admitted admit(Try attempt, boolean confirmsFirst) {
        Found asked = find(attempt.member());
        Showing showing = asked.showing();
        asked.place().checkTap(attempt.origin());
        Set<String> picked = asked.question().optionIds(attempt.letters());
        Answer answer = new Answer(picked, showing.isRankedAt(now), false);
        if (showing.voided()) {
            return new Admitted(attempt, answer, false);
        }
        if (!answer.ranked()) {
            gate.reveal(attempt.member().id(), asked.revision()).requireVisible();
        }
        boolean confirmed = attempt.submitted() || !confirmsFirst;
        return new Admitted(
                attempt, answer, confirmed && picked.size() == asked.question().choose());
    }

    private Found find(Member member) {
        if (found == null || !found.place().isShared()) {
            AnswerPlace place = AnswerPlace.find(registry, tx, member, showingId);
            Revision revision =
                    new BankTable(tx, workspace).revision(place.showing().revisionId());
            found = new Found(
                    place,
                    place.showing(),
                    revision,
                    revision.asked(place.showing().order()));
        }
        return found;
    }

    private Map<Integer, Supplier<Reply>> store(Found asked, Map<Integer, Admitted> admitted) {
        Showing showing = asked.showing();
        List<String> members =
                admitted.values().stream().map(Admitted::member).distinct().toList();
        Map<String, Answer> answers = new LinkedHashMap<>();
        admitted.values().stream()
                .filter(Admitted::complete)
                .forEach(one -> answers.putIfAbsent(one.member(), one.answer()));
        Set<String> added = new HashSet<>(new AnswerTable(tx).add(workspace, showing, answers, now));
        Map<String, Integer> streaks = added.isEmpty() || !showing.isRankedAt(now)
                ? Map.of()
                : asked.place().streaks(added, now);
        Map<String, Answer> stored =
                admitted.size() == added.size() ? answers : new AnswerTable(tx).find(showing, members);
        Function<String, KeyAccess> keys = gate.revealAnswered(members, showing, asked.revision());
        Function<String, List<BreakdownLinks.Link>> links = BreakdownLinks.ofAll(registry, tx, workspace, showing, now);

        Function<String, Optional<String>> notes =
                SavedNotes.ofAll(registry, tx, workspace, showing.questionId(), members);
        Map<Integer, Supplier<Reply>> replies = new TreeMap<>();
        admitted.forEach((index, one) -> {
            String member = one.member();
            Answer first = stored.get(member);
            if (first == null || showing.voided()) {
                replies.put(index, withoutAnswer(asked, one));
                return;
            }
            boolean fresh = one.complete() && added.remove(member);
            int streak = fresh ? streaks.getOrDefault(member, 0) : 0;
            List<BreakdownLinks.Link> own = links.apply(member);
            replies.put(
                    index,
                    () -> keys.apply(member)
                            .ifVisible()
                            .<Reply>map(key -> new Reply.Breakdown(
                                    member, showing, key, first, fresh, streak, own, notes.apply(member)))
                            .orElseGet(Reply.Withheld::new));
        });
        return replies;
    }

    private Supplier<Reply> withoutAnswer(Found asked, Admitted one) {
        if (asked.showing().voided()) {
            Reply voided = Reply.Voided.of(tx, workspace, asked.showing(), asked.revision());
            return () -> voided;
        }
        return () -> {
            if (one.complete()) {
                throw new MemberException(
                        "You answered this one before your data was erased, and the first answer is final. Once it closes, you can try it as practice.");
            }
            return new Reply.Ask(
                    asked.showing(),
                    asked.revision().exam(),
                    asked.question(),
                    true,
                    one.attempt().letters(),
                    one.attempt().submitted());
        };
    }
}
