package dev.studyhall.features.live;

import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.draw.Candidate;
import dev.studyhall.core.draw.TopicOrder;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.features.live.message.RoundOutbox;
import dev.studyhall.features.live.store.LiveQuestionTable;
import dev.studyhall.features.live.store.LiveScoreQuery;
import dev.studyhall.features.live.store.RoundTable;
import dev.studyhall.features.live.store.Turnout;
import dev.studyhall.features.live.store.VoteTable;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.MessagePriority;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Moves one locked round from phase to phase, and adds the messages that say so to the same transaction. */
public final class RoundFlow {
    static final String TASK = "CHECK_ROUND";

    /** A discussion helps most when this share was right at first (Crouch and Mazur 2001, doi:10.1119/1.1374249). */
    private static final int DIVIDED_FROM_PERCENT = 35;

    private static final int DIVIDED_TO_PERCENT = 70;

    /** Of two players, each would learn how the other answered. */
    private static final int LEAST_TO_DISCUSS = 3;

    private final Services services;
    private final Tx tx;
    private final Instant now;
    private final RoundTable rounds;
    private final LiveQuestionTable questions;
    private final VoteTable votes;
    private final RoundOutbox outbox;
    private LiveRound round;

    private RoundFlow(Services services, Tx tx, LiveRound locked) {
        this.services = services;
        this.tx = tx;
        this.now = services.context().now();
        this.rounds = new RoundTable(tx);
        this.questions = new LiveQuestionTable(tx);
        this.votes = new VoteTable(tx);
        this.outbox = new RoundOutbox(services, tx);
        this.round = locked;
    }

    /** Does the work between giving back any time lost and planning the next look. It does nothing if the round is gone. */
    public static void run(Services services, Tx tx, UUID id, Consumer<RoundFlow> work) {
        new RoundTable(tx).find(id).ifPresent(found -> {
            // A correction or an erasure then finds every reveal and podium that it must rewrite.
            new AnswerTable(tx).lockKeysForReading(found.workspace());
            RoundFlow flow = new RoundFlow(services, tx, new RoundTable(tx).lock(id));
            flow.giveBackLostTime();
            work.accept(flow);
            flow.planCheck();
        });
    }

    LiveRound round() {
        return round;
    }

    /** Does whatever is due. */
    void check() {
        if (round.isOver()) {
            return;
        }
        if (round.phase().isBeforeReveal() && isVoid(question())) {
            reveal();
        } else if (clock().missedItsStart()) {
            end(LiveRound.Ending.MISSED);
        } else if (clock().isDue()) {
            advance();
        } else if (clock().isIdle()) {
            end(LiveRound.Ending.IDLE);
        } else if (round.shown()) {
            recount();
        } else if (round.lobbyTs() != null && outbox.isInDoubt(round)) {
            arrived(round.stage(), null);
        }
    }

    /** What the timer does, or the host in its place. */
    void advance() {
        switch (round.phase()) {
            case LOBBY, REVEAL -> askNext();
            case VOTE -> closeFirstVote();
            case OFFER, SECOND_VOTE -> reveal();
            case ENDED -> {}
        }
    }

    void callSecondVote() {
        questions.setDiscussed(question().id());
        enter(round.place(), Phase.SECOND_VOTE);
    }

    void askTwin() {
        LiveQuestion last = question();
        ask(
                draw().twinOf(last)
                        .orElseThrow(
                                () -> new MemberException(
                                        "The similar question has since been withdrawn, or is open somewhere else. Go on without it.")),
                last.number(),
                true);
    }

    void tapped() {
        round = rounds.setTimes(round.id(), round.dueAt(), now);
    }

    void setHost(@Nullable String host) {
        round = rounds.setHost(round.id(), host);
        outbox.amendLobby(round);
    }

    /** Slack's reply, its history or a tap has shown that a stage's message is there. Its time starts now. */
    public void arrived(LiveRound.Stage stage, @Nullable String messageTs) {
        if (messageTs != null) {
            outbox.setDelivered(round, stage, messageTs);
            if (stage.phase() == Phase.LOBBY) {
                round = rounds.setLobbyTs(round.id(), messageTs);
            }
        }
        if (!round.stage().equals(stage) || round.shown()) {
            return;
        }
        round = rounds.setShown(round.id(), dueAt());
        LiveRound.Ending ending = round.ending();
        if (round.phase().takesVotes()) {
            outbox.addCounter(round);
        } else if (ending != null && !round.twinOffered()) {
            end(ending);
        }
    }

    /** A question that has answers still gets its reveal, and counts. */
    public void end(LiveRound.Ending ending) {
        if (round.isOver()) {
            return;
        }
        if (round.phase().isBeforeReveal()) {
            LiveQuestion question = question();
            boolean answered = hasAnswers(question);
            questions.setRevealed(question.id(), !answered || isVoid(question));
            if (answered && ending != LiveRound.Ending.REFUSED) {
                outbox.add(round, new LiveRound.Stage(round.id(), round.place(), Phase.REVEAL));
            }
        }
        outbox.closeCounter(round);
        rounds.setWhatFollows(round.id(), false, ending);
        rounds.setHost(round.id(), null);
        votes.deleteJoins(round.id());
        round = rounds.enter(round.id(), round.place(), Phase.ENDED);
        outbox.addResults(round);
    }

    private void askNext() {

        LiveRound.Ending ending = round.ending();
        if (ending != null) {
            end(ending);
            return;
        }
        List<LiveQuestion> asked = questions.of(round.id());
        int number = asked.isEmpty() ? 1 : asked.get(asked.size() - 1).number() + 1;
        Group group = group();
        TopicOrder topics = round.choice().topic() == null
                        && round.choice().exam().equals(group.plan().exam())
                ? TopicOrder.of(services.registry(), tx, group, group.schedule().dateAt(now))
                : TopicOrder.NONE;
        draw().next(asked, votes.players(round.id()), topics, services.context().random())
                .ifPresentOrElse(next -> ask(next, number, false), () -> end(LiveRound.Ending.NO_QUESTIONS));
    }

    private void ask(Candidate drawn, int number, boolean twin) {
        Revision revision = new BankTable(tx, round.workspace()).revision(drawn.revisionId());
        List<String> order = revision.shuffledOrder(services.context().random());
        int place = round.place() + 1;
        questions.add(
                round,
                new LiveQuestion(
                        services.context().newId(),
                        round.id(),
                        place,
                        number,
                        twin,
                        drawn.questionId(),
                        drawn.revisionId(),
                        order,
                        false,
                        false,
                        false),
                group().schedule().dateAt(now),
                now);
        rounds.setWhatFollows(round.id(), false, null);
        enter(place, Phase.VOTE);
        if (place == 1) {
            outbox.amendLobby(round);
        }
    }

    private void closeFirstVote() {
        LiveQuestion question = question();
        int given = votes.votes(question, Phase.VOTE).total();
        int percentRight =
                given < LEAST_TO_DISCUSS ? 0 : 100 * new LiveScoreQuery(tx).right(round.workspace(), question) / given;
        boolean divided = percentRight >= DIVIDED_FROM_PERCENT && percentRight <= DIVIDED_TO_PERCENT;
        if (divided && !question.twin() && !isVoid(question)) {
            enter(round.place(), Phase.OFFER);
        } else {
            reveal();
        }
    }

    private void reveal() {
        LiveQuestion question = question();
        boolean voided = isVoid(question);
        questions.setRevealed(question.id(), voided);
        boolean offersTwin =
                question.discussed() && !voided && draw().twinOf(question).isPresent();
        rounds.setWhatFollows(round.id(), offersTwin, endingAfter(question));
        enter(round.place(), Phase.REVEAL);
    }

    private LiveRound.@Nullable Ending endingAfter(LiveQuestion question) {
        if (question.number() == round.choice().size()) {
            return LiveRound.Ending.FINISHED;
        }
        boolean silentTwice = question.place() > 1
                && !hasAnswers(question)
                && !hasAnswers(questions.at(round.id(), question.place() - 1));
        return silentTwice ? LiveRound.Ending.SILENT : null;
    }

    private void enter(int place, Phase phase) {
        outbox.closeCounter(round);
        round = rounds.enter(round.id(), place, phase);
        if (phase.takesVotes()) {
            round = rounds.setCount(round.id(), turnout(), now);
        }
        outbox.add(round, round.stage());
    }

    private void recount() {
        boolean counts = round.phase() == Phase.LOBBY || round.phase().takesVotes();
        if (!counts || !clock().mayRecount(rounds.running(round.workspace()).size())) {
            return;
        }
        Turnout turnout = turnout();
        boolean changed = turnout.voted() != round.counted() || turnout.players() != round.countedOf();
        if (changed && outbox.amendCountUnlessWaiting(round)) {
            round = rounds.setCount(round.id(), turnout, now);
        }
    }

    Turnout turnout() {
        return round.phase() == Phase.LOBBY
                ? new Turnout(0, votes.players(round.id()).size(), false)
                : votes.turnout(question(), round.phase());
    }

    private void giveBackLostTime() {
        RoundClock clock = clock();
        if (round.isOver() || !clock.hadOutage()) {
            return;
        }
        rounds.setTimes(round.id(), clock.dueAfterOutage(), round.lastTapAt().plus(clock.lost()));
        rounds.setChecks(round.id(), now, now);
        round = rounds.setCount(round.id(), new Turnout(round.counted(), round.countedOf(), false), now);
        if (round.phase().takesVotes()) {
            outbox.amendCountUnlessWaiting(round);
        }
    }

    /** A look that is already planned will do, unless one is needed sooner. */
    private void planCheck() {
        Instant next = clock().nextCheck();
        boolean planned = round.checkAt().isAfter(now) && !round.checkAt().isAfter(next);
        if (!round.isOver() && !planned) {
            rounds.setChecks(round.id(), now, next);
            services.tasks().add(tx, TASK, Map.of(round.id(), next), MessagePriority.LIVE.priority());
        }
    }

    private @Nullable Instant dueAt() {
        if (round.phase() == Phase.LOBBY) {
            return round.choice().isHosted() ? null : round.startsAt();
        }
        return round.choice().timeFor(round.phase()).map(now::plus).orElse(null);
    }

    private boolean hasAnswers(LiveQuestion question) {
        return votes.votes(question, Phase.VOTE).total() > 0;
    }

    private LiveQuestion question() {
        return questions.at(round.id(), round.place());
    }

    private boolean isVoid(LiveQuestion question) {
        return question.voided()
                || new BankTable(tx, round.workspace())
                        .revision(question.revisionId())
                        .isRetracted();
    }

    private LiveDraw draw() {
        return new LiveDraw(tx, group(), round.choice(), now);
    }

    private Group group() {
        return new GroupTable(tx).get(round.groupId());
    }

    private RoundClock clock() {
        return new RoundClock(round, now);
    }
}
