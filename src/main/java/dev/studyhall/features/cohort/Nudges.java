package dev.studyhall.features.cohort;

import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.cohort.plan.Planning;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.text.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** An organiser's reminder to members who share their progress and are behind, or have not started. */
public final class Nudges {
    public static final Duration GAP = Duration.ofDays(3);
    public static final int MAX_LINE = 300;

    /** Of those who were meant, the others had one lately or take none. */
    public record Sent(int meant, int nudged) {}

    private final Context context;
    private final Planning planning;
    private final Outbox outbox;

    public Nudges(Services services) {
        this.context = services.context();
        this.planning = new Planning(services);
        this.outbox = services.outbox();
    }

    /** {@code who} is a member's id, or the name of a standing for all who have it. Refuses if that is nobody. */
    public List<String> meant(Member organiser, UUID planId, String who) {
        ChannelPlan shown = planning.forOrganiser(organiser, planId);
        if (shown.isOver() || shown.plan().pausedOn() != null) {
            throw new MemberException("The plan {}, so nobody is nudged.", shown.isOver() ? "has ended" : "is paused");
        }
        List<String> members = context.database().get(tx -> Cohort.of(tx, shown)).rows().stream()
                .filter(row -> row.standing().callsForNudge())
                .filter(row -> row.member().equals(who) || row.standing().name().equals(who))
                .map(Cohort.Row::member)
                .toList();
        if (members.isEmpty()) {
            throw new MemberException(
                    "There is nobody to nudge now: the table has changed. Type `/quiz cohort` to see it.");
        }
        return members;
    }

    public Sent send(Member organiser, UUID planId, String who, String line) {
        List<String> meant = meant(organiser, planId, who);
        return context.database().get(tx -> {
            Instant now = context.now();
            List<String> nudged = new NudgeTable(tx)
                    .add(organiser, Set.copyOf(meant), Words.shortened(line.strip(), MAX_LINE), now, now.minus(GAP));
            outbox.tellAll(
                    tx,
                    organiser.workspace(),
                    NudgeNotice.class,
                    nudged.stream()
                            .map(member -> new NudgeNotice(member, planId, now))
                            .toList());
            return new Sent(meant.size(), nudged.size());
        });
    }

    public boolean areOff(Member member) {
        return context.database().get(tx -> new NudgeTable(tx).isOff(member));
    }

    public void setOff(Member member, boolean off) {
        context.database().run(tx -> new NudgeTable(tx).setOff(member, off));
    }
}
