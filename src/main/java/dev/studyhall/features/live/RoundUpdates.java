package dev.studyhall.features.live;

import dev.studyhall.core.member.Eraser;
import dev.studyhall.core.member.MemberTable;
import dev.studyhall.core.upkeep.Upkeep;
import dev.studyhall.features.corrections.CorrectionListener;
import dev.studyhall.features.live.message.LobbyMessage;
import dev.studyhall.features.live.message.RevealMessage;
import dev.studyhall.features.live.store.LiveQuestionTable;
import dev.studyhall.features.live.store.RoundTable;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Database;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.database.WorkspaceTable;
import dev.studyhall.platform.delivery.Amendment;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Keeps rounds in step with corrections, erasures and restarts. */
final class RoundUpdates implements CorrectionListener, Eraser, Upkeep.AfterClockChange {
    private final Services services;
    private final Database database;

    RoundUpdates(Services services) {
        this.services = services;
        this.database = services.context().database();
    }

    @Override
    public List<Amendment.Amendable> outdatedByQuestions(Tx tx, String workspace, List<Long> questionIds) {
        return new LiveQuestionTable(tx)
                .revealing(workspace, questionIds).stream()
                        .flatMap(it -> Stream.<Amendment.Amendable>of(
                                new RevealMessage(it.roundId(), it.place()), new LobbyMessage(it.roundId())))
                        .toList();
    }

    @Override
    public void prepare(Tx tx, Member member) {
        new RoundTable(tx)
                .playedBy(member)
                .forEach(id -> services.outbox().amend(tx, member.workspace(), new LobbyMessage(id)));
    }

    @Override
    public void erase(Tx tx, Member member) {
        new MemberTable(tx).deleteRows("live_joins", member);
        new MemberTable(tx).deleteRows("live_revotes", member);
        for (LiveRound round : new RoundTable(tx).running(member.workspace())) {
            if (member.id().equals(round.host())) {
                RoundFlow.run(services, tx, round.id(), flow -> flow.setHost(null));
            }
        }
    }

    /** A look that was running when the bot died would be taken up again only after its heartbeats were missed. */
    @Override
    public void recover() {
        for (String workspace : database.get(tx -> new WorkspaceTable(tx).ids())) {
            database.get(tx -> new RoundTable(tx).running(workspace)).forEach(round -> check(round.id()));
            new WeeklyRounds(services).runDaily(workspace);
        }
    }

    void check(UUID roundId) {
        database.run(tx -> RoundFlow.run(services, tx, roundId, RoundFlow::check));
    }
}
