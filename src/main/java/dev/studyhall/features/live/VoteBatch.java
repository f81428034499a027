package dev.studyhall.features.live;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.answer.Answer;
import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.member.MemberTable;
import dev.studyhall.core.question.AskedQuestion;
import dev.studyhall.features.live.store.VoteTable;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.slack.route.Origin;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** One transaction's ballots for one question. The round is locked, so none is stored once the vote has closed. */
final class VoteBatch {
    private final Tx tx;
    private final Instant now;
    private final RoundFlow flow;
    private final LiveRound round;
    private final LiveQuestion question;
    private final Revision revision;
    private final AskedQuestion asked;
    private final String channel;
    private final Map<String, Answer> added = new HashMap<>();

    /** Those who have opened a pad, or tapped too late. */
    private final Set<String> joining = new HashSet<>();

    VoteBatch(Services services, Tx tx, RoundFlow flow, LiveQuestion question) {
        this.tx = tx;
        this.now = services.context().now();
        this.flow = flow;
        this.round = flow.round();
        this.question = question;
        this.revision = new BankTable(tx, round.workspace()).revision(question.revisionId());
        this.asked = revision.asked(question.order());
        this.channel = new GroupTable(tx).get(round.groupId()).channel();
    }

    /** Returns a receipt for each ballot, in order. Getting one may refuse. */
    List<Supplier<Voting.Receipt>> take(List<Voting.Ballot> ballots) {
        List<String> members = ballots.stream().map(it -> it.member().id()).toList();
        Set<String> confirming = new MemberTable(tx).confirming(round.workspace(), members);
        Map<String, Set<String>> stored = new HashMap<>(new VoteTable(tx).picks(question, round.phase(), members));
        List<Supplier<Voting.Receipt>> receipts = new ArrayList<>();
        for (Voting.Ballot ballot : ballots) {
            try {
                admit(ballot);
                Voting.Receipt receipt =
                        take(ballot, confirming.contains(ballot.member().id()), stored);
                receipts.add(() -> receipt);
            } catch (MemberException refusal) {
                receipts.add(() -> {
                    throw refusal;
                });
            }
        }
        if (!joining.isEmpty()) {
            new VoteTable(tx).join(round, joining);
            flow.tapped();
        }
        if (!added.isEmpty()) {
            store();
        }
        return receipts;
    }

    /** A tap on the question's own message also proves that it arrived. */
    private void admit(Voting.Ballot ballot) {
        Origin origin = ballot.origin();
        if (!ballot.vote().takesVotes() || !channel.equals(requireNonNullElse(origin.channel(), channel))) {
            throw MemberException.stale();
        }
        if (!round.stage().equals(new LiveRound.Stage(round.id(), question.place(), ballot.vote()))) {
            if (!round.isOver()) {
                joining.add(ballot.member().id());
            }
            throw new MemberException(
                    "⏰ That vote has closed, so this tap was not counted. An answer that you gave in time still stands.{}",
                    whatNext());
        }
        if (!flow.round().shown() && origin.messageTs() != null) {
            flow.arrived(round.stage(), origin.messageTs());
        }
    }

    private String whatNext() {
        if (round.isOver()) {
            return "";
        }
        return round.phase().takesVotes()
                ? " Another vote is open now, further down."
                : " The next question will wait for you, while its time lasts.";
    }

    private Voting.Receipt take(Voting.Ballot ballot, boolean confirmsFirst, Map<String, Set<String>> stored) {
        String member = ballot.member().id();
        Set<String> picked = asked.optionIds(ballot.letters());
        Set<String> earlier = stored.get(member);
        if (earlier != null) {
            return new Voting.Receipt(letters(earlier), false, Optional.empty());
        }
        boolean confirmed = ballot.submitted() || !confirmsFirst;
        if (!confirmed || picked.size() != asked.choose()) {
            joining.add(member);
            Reply.Ask pad = new Reply.Ask(question, revision.exam(), asked, true, ballot.letters(), ballot.submitted());
            return new Voting.Receipt(List.of(), false, Optional.of(pad));
        }
        stored.put(member, picked);
        added.put(member, new Answer(picked, false, false));
        return new Voting.Receipt(letters(picked), true, Optional.empty());
    }

    private void store() {
        if (round.phase() == Phase.VOTE) {
            new AnswerTable(tx).add(round.workspace(), question, added, now);
        } else {
            new VoteTable(tx).addSecondVotes(round.workspace(), question, added);
        }
        flow.tapped();
        if (flow.turnout().isComplete()) {
            flow.advance();
        }
    }

    private List<String> letters(Set<String> optionIds) {
        return asked.lines().stream()
                .filter(line -> optionIds.contains(line.optionId()))
                .map(AskedQuestion.Line::letter)
                .toList();
    }
}
