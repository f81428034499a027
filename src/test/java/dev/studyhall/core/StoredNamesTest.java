package dev.studyhall.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.FeatureListTest;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.Topic;
import dev.studyhall.core.question.Difficulty;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.core.question.Reference;
import dev.studyhall.features.cohort.plan.StudyPlan;
import dev.studyhall.features.cohort.report.PlanReview;
import dev.studyhall.features.live.LiveChoice;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.database.StoredJson;
import dev.studyhall.platform.delivery.Delivery;
import dev.studyhall.platform.delivery.MessageSpec;
import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.jobs.TaskKind;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Stored JSON, message kinds and task names are released formats, whatever their classes are called. */
class StoredNamesTest {
    private final Registry registry = FeatureListTest.declared();

    @Test
    void aStoredQuestionOpensWhole() {
        Question question = StoredJson.read("""
                {"id": "q", "domain": "1", "objective": "1.1", "difficulty": "HARD", "stem": "S",
                 "options": [{"id": "a", "text": "T", "correct": true, "why": "W"}], "explanation": "E", "trap": "P",
                 "references": [{"title": "R", "url": "https://example.com"}], "checked": "2026-12-25", "fixedOrder": true}""", Question.class);

        assertThat(question)
                .isEqualTo(new Question(
                        "q",
                        "1",
                        "1.1",
                        Difficulty.HARD,
                        "S",
                        List.of(new Option("a", "T", true, "W")),
                        "E",
                        "P",
                        List.of(new Reference("R", "https://example.com")),
                        LocalDate.of(2026, 12, 25),
                        true,
                        null,
                        null,
                        null,
                        null));
        assertThat(StoredJson.read(StoredJson.write(question), Question.class)).isEqualTo(question);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Asking|{"postId":"00000000-0000-0000-0000-000000000001"}
            Closing|{"postId":"00000000-0000-0000-0000-000000000001"}
            Weekly|{"groupId":1,"monday":"2027-01-04"}
            WeeklyThread|{"groupId":1,"monday":"2027-01-04","postId":"00000000-0000-0000-0000-000000000001"}
            Amendment|{"deliveryId":"00000000-0000-0000-0000-000000000001"}
            Picture|{"member":"U1","threadTs":"1.2","chart":{"kind":"BY_WEEK","title":"T","scores":[{"label":"L","right":1,"answered":2}]}}
            Deletion|{"member":"U1","messageTs":["1.2"],"until":"2027-01-04T09:00:00Z"}
            Welcome|{"recipient":"U1","awaySince":"2027-01-04T09:00:00Z"}
            MockNotice|{"recipient":"U1","mockId":"00000000-0000-0000-0000-000000000001"}
            Reminder|{"recipient":"U1","date":"2027-01-04","due":1,"pace":{"goal":{"exam":"x","date":"2027-03-01"},"daysLeft":2,"unseen":3,"newADay":4,"reviewsADay":5},"last":true}
            RefusalNotice|{"recipient":"U1","error":"e"}
            DoubtNotice|{"recipient":"U1","deliveryId":"00000000-0000-0000-0000-000000000001"}
            LowBankNotice|{"recipient":"U1"}
            Lobby|{"roundId":"00000000-0000-0000-0000-000000000001"}
            LiveStage|{"roundId":"00000000-0000-0000-0000-000000000001","place":1,"phase":"SECOND_VOTE"}
            LiveCounter|{"roundId":"00000000-0000-0000-0000-000000000001","place":1,"phase":"VOTE"}
            LiveReveal|{"roundId":"00000000-0000-0000-0000-000000000001","place":1}
            LiveOver|{"roundId":"00000000-0000-0000-0000-000000000001"}
            LiveResult|{"recipient":"U1","roundId":"00000000-0000-0000-0000-000000000001"}
            NoRound|{"recipient":"U1","error":"e"}
            AskThread|{"threadId":"00000000-0000-0000-0000-000000000001"}
            AskLine|{"threadId":"00000000-0000-0000-0000-000000000001","lineId":"00000000-0000-0000-0000-000000000002"}
            PlanWeek|{"planId":"00000000-0000-0000-0000-000000000001","number":1}
            PlanMoved|{"planId":"00000000-0000-0000-0000-000000000001","afterPause":true}
            PlanInvite|{"recipient":"U1","planId":"00000000-0000-0000-0000-000000000001"}
            Nudge|{"recipient":"U1","planId":"00000000-0000-0000-0000-000000000001","at":"2027-01-04T09:00:00Z"}
            CohortSummary|{"recipient":"U1","planId":"00000000-0000-0000-0000-000000000001","date":"2027-01-04"}
            ResultQuestion|{"recipient":"U1","exam":"x","date":"2027-01-04"}
            Pass|{"id":"00000000-0000-0000-0000-000000000001"}
            NotAsked|{"recipient":"U1","line":"L"}
            ReportNotice|{"recipient":"U1","questionId":1,"reason":"OUTVOTED"}
            OutcomeNotice|{"recipient":"U1","questionId":1,"outcome":"KEPT"}
            CorrectionNotice|{"recipient":"U1","regrades":[{"showingId":"00000000-0000-0000-0000-000000000001","questionId":1,"revisionId":2,"ranked":true,"change":"VOIDED"}],"more":3}
            """)
    void aStoredDeliveryOpensWhole(String kind, String json) {
        MessageSpec spec = registry.specOf(new Delivery(
                        new UUID(0, 1), "T1", null, kind, json, Delivery.State.PENDING, 0, null, null, Instant.EPOCH))
                .orElseThrow();

        assertThat(MessageSpec.kindOf(spec.getClass())).isEqualTo(kind);
        assertThat(StoredJson.write(spec)).isEqualTo(json);
    }

    /** The backup's own task is added with the bot, and so is the one that delivers. */
    @Test
    void storedTasksKeepTheirNames() {
        assertThat(registry.tasks())
                .extracting(TaskKind::name)
                .contains(
                        "POST_DAY",
                        "RECOVER_CLOCK",
                        "WATCH_KEYS",
                        "SWEEP",
                        "PURGE",
                        "TELL_ADMINS",
                        "END_MOCK",
                        "REMIND",
                        "CHECK_ROUND",
                        "WEEKLY_ROUND",
                        "REWRITE_REVEAL",
                        "UPKEEP");
        assertThat(Outbox.DELIVER).isEqualTo("DELIVER");
    }

    @Test
    void theOptionalFieldsOpenWhole() {
        String question = """
                {"id":"q","stem":"S","options":[],"references":[],"fixedOrder":false,"image":{"url":"U","alt":"A"},"author":"W","concept":"C","set":"T"}""";
        String exam = """
                {"id":"x","name":"N","domains":[],"sitting":{"questions":60,"minutes":120}}""";
        assertThat(StoredJson.write(StoredJson.read(question, Question.class))).isEqualTo(question);
        assertThat(StoredJson.write(StoredJson.read(exam, Exam.class))).isEqualTo(exam);
    }

    @Test
    void aStudyPlanAndItsReviewOpenWhole() {
        String plan = """
                {"id":"00000000-0000-0000-0000-000000000001","groupId":1,"exam":"x","examDate":"2027-03-01","weeks":[{"id":1,"starts":"2027-01-04","topics":["1"],"note":"N"}],"week":1,"edited":true,"pauses":[{"from":"2027-01-05","until":"2027-01-06"}],"pausedOn":"2027-01-07"}""";
        String review = """
                {"week":1,"weeks":2,"planned":3,"sharing":5,"covered":6,"onTrack":4}""";
        assertThat(StoredJson.write(StoredJson.read(plan, StudyPlan.class))).isEqualTo(plan);
        assertThat(StoredJson.write(StoredJson.read(review, PlanReview.class))).isEqualTo(review);
    }

    @Test
    void aRoundsChoiceOpensWhole() {
        String choice = """
                {"exam":"x","topic":"1","misses":true,"size":5,"seconds":90}""";

        assertThat(StoredJson.write(StoredJson.read(choice, LiveChoice.class))).isEqualTo(choice);
    }

    @Test
    void aStoredBlueprintOpensWhole() {
        Exam exam = StoredJson.read("""
                {"id": "x", "name": "N", "guide": "G", "asOf": "2026-12-25", "retired": "2026-03-31", "successor": "y",
                 "domains": [{"id": "1", "name": "D", "weight": 9, "objectives": [{"id": "1.1", "name": "O"}]}]}""", Exam.class);

        assertThat(exam)
                .isEqualTo(new Exam(
                        "x",
                        "N",
                        "G",
                        LocalDate.of(2026, 12, 25),
                        LocalDate.of(2026, 3, 31),
                        "y",
                        List.of(new Exam.Domain("1", "D", 9, List.of(new Topic("1.1", "O"))))));
    }
}
