package dev.studyhall.features.live;

import dev.studyhall.core.answer.Answering;
import dev.studyhall.core.answer.Reply;
import dev.studyhall.features.live.store.LiveQuestionTable;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.GroupCommit;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.slack.route.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;

/** Takes the taps and pads of live rounds. A burst of them shares its reads and its commits. */
public final class Voting {
    /** {@code submitted} is false for a tap on a letter. */
    public record Ballot(Member member, Origin origin, Phase vote, Set<String> letters, boolean submitted) {}

    /**
     * What a ballot led to, which is never a verdict.
     *
     * @param letters those that are stored, now or earlier; none if the member gets a {@code pad} instead
     * @param fresh whether this very ballot was stored
     */
    public record Receipt(List<String> letters, boolean fresh, Optional<Reply.Ask> pad) {}

    private final Services services;
    private final GroupCommit<Ballot, Receipt> commits;

    public Voting(Services services) {
        this.services = services;
        this.commits = new GroupCommit<>(
                (key, ballots) -> new Answering(services).store(key.workspace(), tx -> store(tx, key, ballots)));
    }

    public Receipt cast(UUID liveQuestionId, Ballot ballot) {
        return commits.submit(new GroupCommit.Key(ballot.member().workspace(), liveQuestionId), ballot);
    }

    private List<Supplier<Receipt>> store(Tx tx, GroupCommit.Key key, List<Ballot> ballots) {
        LiveQuestion question =
                new LiveQuestionTable(tx).find(key.workspace(), key.id()).orElseThrow(MemberException::stale);
        List<Supplier<Receipt>> receipts = new ArrayList<>();
        RoundFlow.run(
                services,
                tx,
                question.roundId(),
                flow -> receipts.addAll(new VoteBatch(services, tx, flow, question).take(ballots)));
        return receipts;
    }
}
