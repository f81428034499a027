package dev.studyhall.features.goals;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.learning.Goal;
import dev.studyhall.core.learning.GoalTable;
import dev.studyhall.core.learning.Learner;
import dev.studyhall.core.member.MemberTable;
import dev.studyhall.core.member.MemberZones;
import dev.studyhall.features.readiness.Progress;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.time.Dates;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A member's exam dates. */
public final class Goals {
    private final Context context;
    private final MemberZones zones;

    public Goals(Services services) {
        this.context = services.context();
        this.zones = new MemberZones(services);
    }

    public void set(Member member, Exam exam, String typedDate) {
        LocalDate today = LocalDate.ofInstant(context.now(), zones.certainZone(member));
        Goal goal = new Goal(exam.id(), Dates.read(typedDate, today));
        context.database().run(tx -> {
            new GoalTable(tx).set(member, goal);
            if (!new MemberTable(tx).homeExam(member).equals(Optional.of(exam.id()))) {
                new MemberTable(tx).clearHomeExam(member);
            }
        });
    }

    public boolean isAfterToday(Member member, String typedDate) {
        LocalDate today = LocalDate.ofInstant(context.now(), zones.zone(member));
        return Dates.read(typedDate, today).isAfter(today);
    }

    /** All of them, without an exam. */
    public void clear(Member member, @Nullable String exam) {
        context.database().run(tx -> new GoalTable(tx).clear(member, exam));
    }

    /** For each exam that has a goal ahead, the nearest first. */
    public List<Progress> all(Member member) {
        ZoneId zone = zones.zone(member);
        return context.database().get(tx -> {
            Learner learner = Learner.load(tx, member, zone, context.now());
            return learner.goals().stream()
                    .map(goal -> Progress.of(tx, learner, goal.exam()))
                    .toList();
        });
    }
}
