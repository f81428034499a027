package dev.studyhall.features.readiness;

import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.draw.Candidate;
import dev.studyhall.core.draw.CandidateQuery;
import dev.studyhall.core.draw.Draw;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.learning.Learner;
import dev.studyhall.core.member.MemberZones;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.features.practice.Practising;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Serves the new questions that a readiness estimate still needs, one domain after another. */
public final class Sampling {
    /** {@code question} is empty once there is an estimate, or while all that it needs are held back. */
    public record Step(Progress progress, Optional<Reply.Ask> question) {}

    private final Context context;
    private final MemberZones zones;
    private final Practising practising;

    public Sampling(Services services) {
        this.context = services.context();
        this.zones = new MemberZones(services);
        this.practising = new Practising(services);
    }

    /** Stays in {@code domain} for as long as that needs answers. */
    public Step serve(Member member, Exam exam, @Nullable String domain) {
        ZoneId zone = zones.zone(member);
        return context.database().get(tx -> {
            Learner learner = Learner.load(tx, member, zone, context.now());
            Progress progress = Progress.of(tx, learner, exam.id());
            List<Candidate> bank = new CandidateQuery(tx).forMember(member, exam.id(), learner.now());
            List<Candidate> needed = learner.answerLog().unseen(exam.id(), bank).stream()
                    .filter(it -> progress.needed(it.domain()) > 0)
                    .toList();
            List<Candidate> here =
                    needed.stream().filter(it -> it.isAbout(domain)).toList();
            Optional<Candidate> drawn = Draw.forPractice(exam, here, context.random())
                    .or(() -> Draw.forPractice(exam, needed, context.random()));
            return new Step(
                    progress,
                    drawn.map(it -> practising.show(
                            tx,
                            member,
                            new Drill(exam.id(), it.domain(), null, Drill.Mode.SAMPLE),
                            it.questionId(),
                            it.revisionId())));
        });
    }
}
