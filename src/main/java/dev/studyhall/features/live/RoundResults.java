package dev.studyhall.features.live;

import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.answer.Votes;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.key.KeyGate;
import dev.studyhall.core.key.Revealed;
import dev.studyhall.features.leaderboard.Standings;
import dev.studyhall.features.live.store.LiveQuestionTable;
import dev.studyhall.features.live.store.LiveScoreQuery;
import dev.studyhall.features.live.store.VoteTable;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a round's messages say of its answers. It is worked out afresh, so a correction or an erasure shows. */
public record RoundResults(Tx tx, LiveRound round, Instant now) {
    /**
     * A question after its vote.
     *
     * @param voided whether it counts for nobody
     * @param withdrawn whether the bank has taken it back, with or without its points
     * @param key empty for either of those, and while the question is open again somewhere
     */
    public record Reveal(
            LiveQuestion question,
            boolean voided,
            boolean withdrawn,
            Optional<Revealed> key,
            Votes first,
            Votes second) {}

    public record Podium(Standings standings, int outOf) {}

    public record Miss(LiveQuestion question, String stem) {}

    /** One player's result. */
    public record Own(Podium podium, Optional<Standings.Row> row, List<Miss> misses) {}

    public Exam exam() {
        return new BankTable(tx, round.workspace()).exam(round.choice().exam());
    }

    public Reveal reveal(int place) {
        LiveQuestion question = new LiveQuestionTable(tx).at(round.id(), place);
        Revision revision = revision(question);
        boolean withdrawn = question.voided() || revision.isRetracted();
        return new Reveal(
                question,
                new LiveScoreQuery(tx).isVoid(round.workspace(), question),
                withdrawn,
                withdrawn ? Optional.empty() : new KeyGate(tx, round.workspace(), now).revealToAll(revision),
                new VoteTable(tx).votes(question, Phase.VOTE),
                new VoteTable(tx).votes(question, Phase.SECOND_VOTE));
    }

    public Podium podium() {
        return new Podium(Standings.of(new LiveScoreQuery(tx).scores(round)), new LiveScoreQuery(tx).outOf(round));
    }

    public Own of(Member member) {
        List<Miss> misses = new ArrayList<>();

        for (LiveQuestion question : new LiveQuestionTable(tx).of(round.id())) {
            Optional<Boolean> right = new AnswerTable(tx).isRight(member, question.questionId(), question.id());
            if (question.revealed() && right.equals(Optional.of(false))) {
                misses.add(new Miss(question, revision(question).stem()));
            }
        }
        Podium podium = podium();
        return new Own(podium, podium.standings().rowOf(member.id()), misses);
    }

    private Revision revision(LiveQuestion question) {
        return new BankTable(tx, round.workspace()).revision(question.revisionId());
    }
}
