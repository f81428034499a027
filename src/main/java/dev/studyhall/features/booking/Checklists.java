package dev.studyhall.features.booking;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.learning.Learner;
import dev.studyhall.core.member.MemberTable;
import dev.studyhall.core.member.MemberZones;
import dev.studyhall.features.home.Overviews;
import dev.studyhall.features.readiness.Estimates;
import dev.studyhall.features.readiness.MockScores;
import dev.studyhall.features.readiness.Progress;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Optional;

/** Loads a member's {@link Checklist}. */
public final class Checklists {
    private static final int USUAL_TARGET = 80;
    private static final int LEAST_TARGET = 50;
    private static final int MOST_TARGET = 95;

    private final Context context;
    private final Registry registry;
    private final MemberZones zones;

    public Checklists(Services services) {
        this.context = services.context();
        this.registry = services.registry();
        this.zones = new MemberZones(services);
    }

    public void setTarget(Member member, int percent) {
        if (percent < LEAST_TARGET || percent > MOST_TARGET) {
            throw new MemberException(
                    "A target runs from {} to {}%. Type it like `/quiz book 80`.", LEAST_TARGET, MOST_TARGET);
        }
        context.database().run(tx -> new MemberTable(tx).setTargetPercent(member, percent));
    }

    /** Without an exam it is Home's, and empty for a member who studies none. */
    public Optional<Checklist> of(Member member, Optional<Exam> chosen) {
        ZoneId zone = zones.zone(member);
        return context.database().get(tx -> {
            Learner learner = Learner.load(tx, member, zone, context.now());
            return chosen.map(Exam::id)
                    .or(() -> Overviews.homeExam(tx, learner))
                    .map(exam -> of(tx, learner, Progress.of(tx, learner, exam)));
        });
    }

    private Checklist of(Tx tx, Learner learner, Progress progress) {
        Member member = learner.member();
        Exam exam = progress.exam();
        int fullSize = Math.min(
                exam.sittingOrUsual().questions(),
                new Estimates(tx, member.workspace(), exam).bank().sets());
        Instant recent = learner.now().minus(Duration.ofDays(Checklist.MOCK_DAYS));
        return new Checklist(
                progress,
                new MemberTable(tx).targetPercent(member).orElse(USUAL_TARGET),
                MockScores.latest(registry, tx, member, exam.id(), fullSize, learner.now(), true).stream()
                        .findFirst()
                        .filter(taken -> taken.finishedAt().isAfter(recent)));
    }
}
