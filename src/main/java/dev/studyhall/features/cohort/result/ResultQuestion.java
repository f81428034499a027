package dev.studyhall.features.cohort.result;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.learning.Goal;
import dev.studyhall.core.learning.GoalTable;
import dev.studyhall.core.member.MemberZones;
import dev.studyhall.features.cohort.MembershipTable;
import dev.studyhall.features.cohort.result.slack.ResultView;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.Notice;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.time.Period;
import dev.studyhall.platform.time.Schedule;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Optional;

/** Asks a member how their exam went, unless they have said, or have changed its date. */
@StoredAs("ResultQuestion")
public record ResultQuestion(String recipient, String exam, LocalDate date) implements Notice {
    private static final LocalTime ASKED_AT = LocalTime.of(10, 0);

    /** After a longer outage it is left to Home. */
    private static final int LATEST_DAYS = 7;

    /** Plans the question for the morning after each exam date that has come. It runs daily. */
    public static void plan(Services services, String workspace) {
        Context context = services.context();
        LocalDate today = LocalDate.ofInstant(context.now(), ZoneOffset.UTC);
        Period.Dates lately = new Period.Dates(today.minusDays(LATEST_DAYS), today);
        for (ExamResultTable.Sitting sitting :
                context.database().get(tx -> new ExamResultTable(tx).notAskedAbout(workspace, lately))) {
            Member member = new Member(workspace, sitting.member());
            Schedule mornings = new Schedule(ASKED_AT, Schedule.EVERY_DAY, new MemberZones(services).zone(member));
            Instant at = mornings.next(context.now(), sitting.date()).at();
            context.database().run(tx -> {
                if (new ExamResultTable(tx).setAsked(member, sitting)) {
                    services.outbox()
                            .add(
                                    tx,
                                    workspace,
                                    null,
                                    new ResultQuestion(member.id(), sitting.exam(), sitting.date()),
                                    at,
                                    Duration.ofDays(LATEST_DAYS));
                }
            });
        }
    }

    @Override
    public Optional<Card> write(Sending sending) {
        Tx tx = sending.tx();

        boolean answered = new ExamResultTable(tx)
                .find(sending.recipient(), exam)
                .filter(it -> !it.recordedOn().isBefore(date))
                .isPresent();
        if (answered || !new GoalTable(tx).from(sending.recipient(), date).contains(new Goal(exam, date))) {
            return Optional.empty();
        }
        return Optional.of(new ResultView(sending.services())
                .question(
                        new BankTable(tx, sending.workspace()).exam(exam),
                        Optional.empty(),
                        new MembershipTable(tx).sharesExam(sending.recipient(), exam)));
    }

    @Override
    public Optional<String> once() {
        return Optional.of("result " + recipient + " " + exam + " " + date);
    }
}
