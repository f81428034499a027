package dev.studyhall.features.live;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.draw.Candidate;
import dev.studyhall.core.draw.CandidateQuery;
import dev.studyhall.core.draw.Draw;
import dev.studyhall.core.draw.TopicOrder;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.learning.Attempt;
import dev.studyhall.features.live.store.LiveQuestionTable;
import dev.studyhall.features.live.store.LiveScoreQuery;
import dev.studyhall.platform.database.Tx;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses a round's questions. Each is drawn only when its turn comes, so that the choice knows who is playing. */
final class LiveDraw {
    static final int WEEKS_OF_MISSES = 4;

    private final Tx tx;
    private final Group group;
    private final LiveChoice choice;
    private final List<Candidate> bank;
    private final List<Candidate> free;
    private final Map<Long, Integer> misses;

    LiveDraw(Tx tx, Group group, LiveChoice choice, Instant now) {
        this.tx = tx;
        this.group = group;
        this.choice = choice;
        new LiveQuestionTable(tx).lockDraws(group.workspace());
        Set<Long> elsewhere = new LiveQuestionTable(tx).inOtherRounds(group);
        this.bank = new CandidateQuery(tx).forChannel(group, choice.exam(), now);
        this.free = bank.stream()
                .filter(it -> it.openUntil() == null && !elsewhere.contains(it.questionId()))
                .toList();
        this.misses = choice.misses()
                ? new LiveScoreQuery(tx).misses(group, now.minus(Duration.ofDays(7L * WEEKS_OF_MISSES)))
                : Map.of();
    }

    /** The most questions that a round could have now. */
    int available() {
        return (int) fitting().map(LiveDraw::setOf).distinct().count();
    }

    /** The most missed, or else one on the channel's topics that the fewest players have answered. Twins come only as checks. */
    Optional<Candidate> next(List<LiveQuestion> asked, Set<String> players, TopicOrder topics, RandomGenerator random) {
        List<Candidate> used = candidatesOf(asked);
        Set<String> usedSets = used.stream().map(LiveDraw::setOf).collect(Collectors.toSet());
        Map<Long, Integer> answeredBy = players.isEmpty()
                ? new CandidateQuery(tx).answeredBy(group)
                : new CandidateQuery(tx).answeredBy(group.workspace(), players);
        Map<String, Integer> seenBy = new HashMap<>();
        bank.forEach(it -> seenBy.merge(setOf(it), answeredBy.getOrDefault(it.questionId(), 0), Math::max));
        List<Candidate> best = Draw.best(
                fitting().filter(it -> !usedSets.contains(setOf(it))).toList(),
                Comparator.comparingInt((Candidate it) -> -misses.getOrDefault(it.questionId(), 0))
                        .thenComparing(it -> it.lastUsed() != null && !topics.equals(TopicOrder.NONE))
                        .thenComparingInt(it -> topics.rank(it, used.size()))
                        .thenComparingInt(it -> seenBy.getOrDefault(setOf(it), 0))
                        .thenComparing(Candidate.LEAST_RECENT_FIRST));
        return Draw.spread(new BankTable(tx, group.workspace()).exam(choice.exam()), best, used, random);
    }

    Optional<Candidate> twinOf(LiveQuestion question) {
        List<String> set =
                candidatesOf(List.of(question)).stream().map(LiveDraw::setOf).toList();
        return free.stream()
                .filter(it -> it.questionId() != question.questionId() && set.contains(setOf(it)))
                .findFirst();
    }

    private Stream<Candidate> fitting() {
        return free.stream()
                .filter(it -> it.isAbout(choice.topic()))
                .filter(it -> !choice.misses() || misses.containsKey(it.questionId()));
    }

    private List<Candidate> candidatesOf(List<LiveQuestion> questions) {
        Set<Long> ids = questions.stream().map(LiveQuestion::questionId).collect(Collectors.toSet());
        return bank.stream().filter(it -> ids.contains(it.questionId())).toList();
    }

    private static String setOf(Candidate candidate) {
        return Attempt.setOrQuestion(candidate.set(), candidate.questionId());
    }
}
