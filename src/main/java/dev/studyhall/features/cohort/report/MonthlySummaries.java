package dev.studyhall.features.cohort.report;

import dev.studyhall.core.upkeep.Upkeep;
import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.cohort.plan.Planning;
import dev.studyhall.features.cohort.plan.StudyPlanTable;
import dev.studyhall.features.daily.Organisers;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.time.Schedule;
import java.time.Instant;
import java.util.UUID;

/** A summary on the first of each month for the organisers who ask, until one has followed the exam. */
public final class MonthlySummaries implements Upkeep.Daily {
    private final Context context;

    private final Planning planning;
    private final Organisers organisers;
    private final Outbox outbox;

    public MonthlySummaries(Services services) {
        this.context = services.context();

        this.planning = new Planning(services);
        this.organisers = new Organisers(services);
        this.outbox = services.outbox();
    }

    public boolean areOn(Member member, UUID planId) {
        return context.database().get(tx -> new ReportsTable(tx).isReader(member, planId));
    }

    /** One comes at once. Returns false if they have had today's. */
    public boolean start(Member organiser, UUID planId) {
        ChannelPlan shown = planning.forOrganiser(organiser, planId);
        return context.database().get(tx -> {
            new ReportsTable(tx).addReader(organiser, planId, shown.today());
            return outbox.add(
                    tx,
                    organiser.workspace(),
                    null,
                    new SummaryNotice(organiser.id(), planId, shown.today()),
                    context.now(),
                    Outbox.USUAL_LIFE);
        });
    }

    public void stop(Member member, UUID planId) {
        context.database().run(tx -> new ReportsTable(tx).deleteReader(member, planId));
    }

    @Override
    public void runDaily(String workspace) {

        for (ReportsTable.Reader reader : context.database().get(tx -> new ReportsTable(tx).readers(workspace))) {
            ChannelPlan shown = context.database()
                    .get(tx -> ChannelPlan.find(tx, workspace, reader.planId(), context.now()))
                    .orElse(null);
            if (shown != null && reader.sentOn().isBefore(shown.today().withDayOfMonth(1))) {
                send(reader, shown);
            }
        }
    }

    /** It comes at the channel's posting time, since the upkeep runs in somebody's night. */
    private void send(ReportsTable.Reader reader, ChannelPlan shown) {
        Member member = new Member(shown.group().workspace(), reader.member());
        if (reader.sentOn().withDayOfMonth(1).isAfter(shown.plan().examDate())
                || !organisers.includes(member, shown.group())) {
            stop(member, shown.id());
            return;
        }
        Schedule schedule = shown.group().schedule();
        Instant monthBegan =
                shown.today().withDayOfMonth(1).atStartOfDay(schedule.zone()).toInstant();
        Instant at = new Schedule(schedule.time(), Schedule.EVERY_DAY, schedule.zone())
                .next(context.now(), null)
                .at();

        context.database().run(tx -> {
            if (new ReportsTable(tx).setSent(reader, shown.today())
                    && !new StudyPlanTable(tx).wasRestoredAfter(shown.plan(), monthBegan)) {
                outbox.add(
                        tx,
                        member.workspace(),
                        null,
                        new SummaryNotice(member.id(), shown.id(), shown.today()),
                        at,
                        Outbox.USUAL_LIFE);
            }
        });
    }
}
