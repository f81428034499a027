package dev.studyhall.features.cohort.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.scenario.Classroom;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WeekLayoutTest {
    private static final LocalDate START = LocalDate.parse("2027-01-04");

    @Test
    void noDateOrPauseLosesATopicOrANoteOrChangesAWeekThatHasOpened() {
        Random random = new Random(3);
        for (int run = 0; run < 500; run++) {
            List<PlanTopic> topics = IntStream.range(0, 1 + random.nextInt(30))
                    .mapToObj(id -> new PlanTopic("t" + id, "", "", 1 + random.nextInt(30), 5))
                    .toList();
            List<String> ids = topics.stream().map(PlanTopic::id).toList();
            LocalDate examDate = START.plusDays(14 + random.nextInt(351));
            List<PlanWeek> weeks = WeekLayout.propose(topics, START, examDate);
            assertThat(weeks.get(0).topics()).isNotEmpty();
            assertThat(Classroom.last(weeks).topics()).isEmpty();
            List<String> notes =
                    weeks.stream().map(week -> "[" + week.id() + "]").toList();
            StudyPlan plan = new StudyPlan(
                    new UUID(0, 0),
                    1,
                    "x",
                    examDate,
                    weeks.stream()
                            .map(week -> week.with(week.topics(), "[" + week.id() + "]"))
                            .toList(),
                    1,
                    false,
                    List.of(),
                    null);
            LocalDate today = START;
            for (int step = 0; step < 6 && !plan.isOverOn(today); step++) {
                List<PlanWeek> opened = plan.weeks().subList(0, plan.week());
                if (random.nextBoolean()) {
                    plan = plan.until(today.plusDays(1 + random.nextInt(200)), today);
                } else {
                    plan = plan.pausedFrom(today);
                    today = today.plusDays(random.nextInt(30));
                    plan = plan.resumedOn(today);
                }
                assertThat(plan.topics()).isEqualTo(ids);
                assertThat(plan.weeks().stream().map(PlanWeek::note).collect(Collectors.joining()))
                        .contains(notes);
                assertThat(plan.weeks())
                        .startsWith(opened.toArray(PlanWeek[]::new))
                        .extracting(PlanWeek::starts)
                        .isSorted()
                        .doesNotHaveDuplicates();
                assertThat(plan.weeks()).extracting(PlanWeek::id).doesNotHaveDuplicates();
                if (!plan.isOverOn(today)) {
                    assertThat(Classroom.last(plan.weeks()).starts()).isBeforeOrEqualTo(plan.examDate());
                }
                today = today.plusDays(random.nextInt(20));
                plan = plan.inWeek(plan.weekOn(today));
            }
        }
    }
}
