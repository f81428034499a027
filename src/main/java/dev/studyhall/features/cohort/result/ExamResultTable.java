package dev.studyhall.features.cohort.result;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.time.Period;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** Members' results, the exam dates that they have been asked about, and their celebrations. */
public final class ExamResultTable {
    record Sitting(String member, String exam, LocalDate date) {}

    record Celebration(UUID id, String member, String exam) {}

    private static final String OWN = " where workspace_id = ? and user_id = ? and exam_id = ?";
    private static final String CELEBRATIONS =
            "select id, user_id as member, exam_id as exam from celebrations where workspace_id = ? and ";

    private final Handle handle;

    public ExamResultTable(Tx tx) {
        this.handle = tx.handle();
    }

    public Optional<ExamResult> find(Member member, String exam) {
        return handle.select("select * from exam_results" + OWN, member.workspace(), member.id(), exam)
                .map(ConstructorMapper.of(ExamResult.class))
                .findOne();
    }

    /** A pending result is never shown, or its going away would tell of a private "not yet". */
    public Map<String, ExamResult> seenByOrganisers(String workspace, String exam, List<String> members) {
        RowMapper<ExamResult> results = ConstructorMapper.of(ExamResult.class);
        return handle.select(
                        "select * from exam_results where workspace_id = ? and exam_id = ? and user_id = any(?) and (outcome = 'PASSED' or shared)",
                        workspace,
                        exam,
                        members.toArray(String[]::new))
                .map((row, context) -> Map.entry(row.getString("user_id"), results.map(row, context)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    void set(Member member, String exam, ExamResult result) {
        handle.execute(
                """
                insert into exam_results (workspace_id, user_id, exam_id, outcome, recorded_on, shared) values (?, ?, ?, ?, ?, ?)
                on conflict (workspace_id, user_id, exam_id) do update
                set outcome = excluded.outcome, recorded_on = excluded.recorded_on, shared = excluded.shared""", member.workspace(), member.id(), exam, result.outcome(), result.recordedOn(), result.shared());
    }

    void delete(Member member, String exam) {
        handle.execute("delete from exam_results" + OWN, member.workspace(), member.id(), exam);
    }

    /** Puts their exam date in the past, where it causes no reminder and no question. */
    void setTaken(Member member, String exam, LocalDate yesterday) {
        handle.execute(
                "update goals set exam_date = least(exam_date, ?), asked_about = least(exam_date, ?)" + OWN,
                yesterday,
                yesterday,
                member.workspace(),
                member.id(),
                exam);
    }

    List<Sitting> notAskedAbout(String workspace, Period.Dates dates) {
        return handle.select("""
                select user_id as member, exam_id as exam, exam_date as date from goals
                where workspace_id = ? and exam_date between ? and ? and asked_about is distinct from exam_date""", workspace, dates.first(), dates.last())
                .map(ConstructorMapper.of(Sitting.class))
                .list();
    }

    /** Returns false if the date has changed, or another run has asked. */
    boolean setAsked(Member member, Sitting sitting) {
        return handle.execute(
                        "update goals set asked_about = exam_date" + OWN
                                + " and exam_date = ? and asked_about is distinct from exam_date",
                        member.workspace(),
                        member.id(),
                        sitting.exam(),
                        sitting.date())
                > 0;
    }

    /** Returns false if that channel has had it. */
    boolean addCelebration(String workspace, long groupId, Celebration celebration) {
        return handle.execute(
                        "insert into celebrations (id, workspace_id, group_id, user_id, exam_id) values (?, ?, ?, ?, ?) on conflict do nothing",
                        celebration.id(),
                        workspace,
                        groupId,
                        celebration.member(),
                        celebration.exam())
                > 0;
    }

    Optional<Celebration> celebration(String workspace, UUID id) {
        return handle.select(CELEBRATIONS + "id = ?", workspace, id)
                .map(ConstructorMapper.of(Celebration.class))
                .findOne();
    }

    List<Celebration> celebrations(Member member) {
        return handle.select(CELEBRATIONS + "user_id = ?", member.workspace(), member.id())
                .map(ConstructorMapper.of(Celebration.class))
                .list();
    }
}
