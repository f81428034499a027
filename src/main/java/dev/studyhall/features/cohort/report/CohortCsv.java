package dev.studyhall.features.cohort.report;

import dev.studyhall.features.cohort.Cohort;
import dev.studyhall.features.cohort.MemberDetail;
import dev.studyhall.features.cohort.Standing;
import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.cohort.plan.Coverage;
import dev.studyhall.features.cohort.plan.Planning;
import dev.studyhall.features.cohort.result.ExamResult;
import dev.studyhall.features.readiness.MockScores;
import dev.studyhall.formats.CsvRow;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The cohort's table as a file. Names are asked of Slack each time, and never stored. */
public final class CohortCsv {
    private static final List<String> HEADER = List.of(
            "Name",
            "Slack id",
            "Status",
            "Last activity",
            "Coverage %",
            "Plan so far %",
            "Readiness %",
            "Last mock %",
            "Last mock questions",
            "Last mock date",
            "Earlier mocks %",
            "Result",
            "Result date");

    /** Without this mark, Excel misreads names with accents. */
    private static final String UTF_8_MARK = "\uFEFF";

    private final Services services;
    private final Planning planning;

    public CohortCsv(Services services) {
        this.services = services;
        this.planning = new Planning(services);
    }

    /** Sends it to the organiser's direct messages, and returns what it holds. */
    public Cohort send(Member organiser, UUID planId) {
        ChannelPlan shown = planning.forOrganiser(organiser, planId);
        Context context = services.context();
        Cohort cohort = context.database().get(tx -> Cohort.of(tx, shown));
        if (cohort.rows().isEmpty()) {
            throw new MemberException(
                    "Nobody shares their progress or has been invited yet, so the file would be empty.");
        }
        List<MemberDetail> members = context.database().get(tx -> {
            tx.allowSlowQueries();
            return MemberDetail.of(services.registry(), tx, shown, cohort.rows(), organiser, context.now());
        });
        Map<String, String> names = services.directory()
                .names(
                        organiser.workspace(),
                        cohort.rows().stream().map(Cohort.Row::member).collect(Collectors.toSet()));
        String rows = members.stream()
                .map(member -> CsvRow.of(cells(shown, member, names)))
                .collect(Collectors.joining());
        if (!services.files()
                .sendText(
                        organiser,
                        shown.exam().id() + "-cohort-" + shown.today() + ".csv",
                        UTF_8_MARK + CsvRow.of(HEADER) + rows)) {
            throw new MemberException("Slack did not take the file. Try again in a moment.");
        }
        return cohort;
    }

    private static List<String> cells(ChannelPlan shown, MemberDetail member, Map<String, String> names) {
        Cohort.Row row = member.row();
        boolean shares = row.standing() != Standing.INVITED;
        Optional<MockScores.Taken> mock = member.mocks().stream().findFirst();
        Optional<ExamResult> result = Optional.ofNullable(row.result());
        return Stream.<@Nullable Object>of(
                        names.get(row.member()),
                        row.member(),
                        row.standing().label(),
                        row.lastAnswer(),
                        shares ? row.covered() : null,
                        shares ? Coverage.planned(shown) : null,
                        member.readiness(),
                        mock.map(MockScores.Taken::percent).orElse(null),
                        mock.map(MockScores.Taken::size).orElse(null),
                        mock.map(it -> shown.group().schedule().dateAt(it.finishedAt()))
                                .orElse(null),
                        member.mocks().stream()
                                .skip(1)
                                .map(it -> Integer.toString(it.percent()))
                                .collect(Collectors.joining(" and ")),
                        result.map(it -> it.outcome().label()).orElse(null),
                        result.map(ExamResult::recordedOn).orElse(null))
                .map(cell -> Objects.toString(cell, ""))
                .toList();
    }
}
