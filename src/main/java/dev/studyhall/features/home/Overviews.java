package dev.studyhall.features.home;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.learning.Learner;
import dev.studyhall.core.member.MemberTable;
import dev.studyhall.core.member.MemberZones;
import dev.studyhall.features.readiness.Progress;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Directory;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Loads a member's {@link Overview}. */
public final class Overviews {
    private final Context context;
    private final MemberZones zones;

    public Overviews(Services services) {
        this.context = services.context();
        this.zones = new MemberZones(services);
    }

    /** Home shows this exam from now on, for as long as the member studies it. */
    public void choose(Member member, Exam exam) {
        context.database().run(tx -> new MemberTable(tx).setHomeExam(member, exam.id()));
    }

    /** {@code exam} must be one of the workspace's; without one, it is Home's. */
    public Overview of(Member member, @Nullable String exam) {
        Directory.Profile profile = zones.profile(member);
        Instant now = context.now();
        return context.database().get(tx -> {
            Learner learner = Learner.load(tx, member, requireNonNullElse(profile.zone(), ZoneOffset.UTC), now);
            List<Group> groups = new GroupTable(tx)
                    .all(member.workspace()).stream()
                            .filter(it -> it.state() != Group.State.STOPPED)
                            .toList();
            Set<Long> joined = new GroupTable(tx).joinedBy(member, now);
            Optional<String> shown = Optional.ofNullable(exam).or(() -> homeExam(tx, learner));
            BankTable banks = new BankTable(tx, member.workspace());
            List<Exam> others = shown.isEmpty()
                    ? banks.exams()
                    : learner.exams().stream()
                            .filter(id -> !id.equals(shown.get()))
                            .map(banks::exam)
                            .toList();
            return new Overview(
                    learner,
                    profile.admin(),
                    shown.map(id -> Progress.of(tx, learner, id)),
                    others,
                    groups,
                    groups.stream().filter(group -> joined.contains(group.id())).toList());
        });
    }

    public static Optional<String> homeExam(Tx tx, Learner learner) {
        List<String> exams = learner.exams();
        return new MemberTable(tx)
                .homeExam(learner.member())
                .filter(exams::contains)
                .or(() -> exams.stream().findFirst());
    }
}
