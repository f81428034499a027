package dev.studyhall.features.cohort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Forty members follow a plan to its exam. The test keeps its own record of what each did, and works the table out from that. */
class TenWeeksTest {
    private static final LocalDate START = LocalDate.parse("2027-01-04");
    private static final LocalDate PAUSE = LocalDate.parse("2027-02-01");
    private static final LocalDate RESUME = LocalDate.parse("2027-02-08");
    private static final LocalDate EXAM = LocalDate.parse("2027-03-15");

    @RegisterExtension
    final Classroom room = new Classroom();

    final Course course = new Course(room);
    final Random random = new Random(16);
    final Map<Person, LocalDate> sharingSince = new LinkedHashMap<>();
    final Map<Person, Set<Integer>> answered = new HashMap<>();
    final Map<Person, LocalDate> lastActive = new HashMap<>();
    final Set<Person> passed = new HashSet<>();
    final Set<String> statusesMet = new HashSet<>();

    @Test
    void fromTheFirstWeekToTheCertificates() {
        course.openWithPlan();
        List<Person> members = room.crowd(40);
        members.subList(0, 36).forEach(person -> share(person, START));
        members.subList(36, 39).forEach(person -> course.join(person, "Join without sharing"));
        Person late = members.get(39);
        Person shy = members.get(1);

        for (LocalDate day = START; day.isBefore(EXAM); day = day.plusDays(1)) {
            room.runTo(day + "T10:00");
            switch (day.toString()) {
                case "2027-01-20" -> room.restart();
                case "2027-01-29" -> room.say(room.ada, "/quiz pause until 8 Feb");
                case "2027-02-16" -> share(late, day);
                case "2027-02-23" -> {
                    room.tap(shy, room.ask(shy, room.channel, "/quiz cohort"), "Stop sharing");
                    sharingSince.remove(shy);
                }
                default -> {}
            }
            study(members, day);
            if (day.getDayOfWeek() == DayOfWeek.THURSDAY) {
                compareTable(day);
            }
        }
        assertThat(course.weekPosts())
                .extracting(post -> post.text().substring(0, post.text().indexOf(" of ")))
                .containsExactlyElementsOf(IntStream.rangeClosed(1, 9)
                        .mapToObj(week -> "📅 Week " + week)
                        .toList());
        assertThat(course.inChannel("has moved")).hasSize(1);

        room.runTo("2027-03-16T11:00");
        members.subList(0, 20).forEach(person -> answerQuestion(person, "Passed"));
        Person retaker = members.get(20);
        retaker.fill(
                room.tap(retaker, answerQuestion(retaker, "Not yet"), "Pick a new date"),
                "New exam date",
                "2027-03-30");
        room.submit(retaker);
        compareTable(LocalDate.parse("2027-03-16"));
        assertThat(course.tableText()).contains("19 passed", "4 not sharing");

        room.runTo("2027-03-31T11:00");
        answerQuestion(retaker, "Passed");
        compareTable(LocalDate.parse("2027-03-31"));
        assertThat(members)
                .allSatisfy(
                        person -> assertThat(course.toldTo(person, "How did")).hasSize(person.equals(retaker) ? 2 : 1));
        assertThat(statusesMet).containsExactlyInAnyOrder("On track", "Behind", "Not started", "Passed");
    }

    private void share(Person person, LocalDate day) {
        course.share(person);
        sharingSince.put(person, day);
    }

    private Surface answerQuestion(Person person, String outcome) {
        if (outcome.equals("Passed")) {
            passed.add(person);
        }
        person.reload();
        Message question = Classroom.last(course.toldTo(person, "How did"));
        person.click(question, outcome);
        room.bot.awaitReplies();
        return person.surface(question.id()).orElseThrow();
    }

    /** Members 30 and 31 never start, 32 vanishes for three weeks, and the others come more or less often. */
    private void study(List<Person> members, LocalDate day) {
        Message post = Classroom.last(room.posts());
        if (!LocalDate.ofInstant(post.postedAt(), Classroom.LONDON).equals(day)) {
            return;
        }
        for (int index = 0; index < members.size(); index++) {
            Person person = members.get(index);
            boolean away = index == 30
                    || index == 31
                    || (index == 32 && day.getMonthValue() == 1 && day.getDayOfMonth() > 8)
                    || (index == 39 && !sharingSince.containsKey(person));
            if (!away && random.nextInt(10) < (index % 4 == 0 ? 9 : 3)) {
                room.tap(person, post, random.nextBoolean() ? "A" : "B");
                answered.computeIfAbsent(person, it -> new HashSet<>()).add(TestBanks.number(post));
                lastActive.put(person, day);
            }
        }
    }

    private void compareTable(LocalDate day) {
        int planned = 100 * topicsFinishedBy(day) / Course.TOPICS.size();
        Map<String, List<String>> expected = new HashMap<>();
        sharingSince.forEach((person, since) -> {
            int covered = 100
                    * Course.TOPICS.stream()
                            .mapToInt(topic -> (int) Math.min(
                                    5,
                                    answered.getOrDefault(person, Set.of()).stream()
                                            .filter(number ->
                                                    Course.topicOf(number).equals(topic))
                                            .count()))
                            .sum()
                    / 30;
            LocalDate last = lastActive.get(person);
            String status = passed.contains(person)
                    ? "Passed"
                    : last == null
                            ? "Not started"
                            : daysRun(last, day) > 7 || (daysRun(since, day) >= 7 && covered < planned / 2.0)
                                    ? "Behind"
                                    : "On track";
            statusesMet.add(status);
            expected.put(
                    person.id(),
                    List.of(
                            status,
                            Objects.toString(last, ""),
                            "" + covered,
                            "" + planned,
                            passed.contains(person) ? "Passed" : ""));
        });
        Map<String, List<String>> actual = new HashMap<>();
        course.csv()
                .forEach((id, row) -> actual.put(
                        id,
                        Stream.of("Status", "Last activity", "Coverage %", "Plan so far %", "Result")
                                .map(row::get)
                                .toList()));
        assertThat(actual).as("on %s", day).isEqualTo(expected);
        String table = course.tableText();
        expected.values().stream()
                .collect(Collectors.groupingBy(row -> row.get(0), Collectors.counting()))
                .forEach((status, count) ->
                        assertThat(table).contains(" " + count + " " + status.toLowerCase(Locale.ROOT)));
    }

    /** When each objective's first week ends. The second has two weeks, and the pause delays the last three. */
    private static int topicsFinishedBy(LocalDate day) {
        return (int) Stream.of("2027-01-11", "2027-01-18", "2027-02-01", "2027-02-15", "2027-02-22", "2027-03-01")
                .map(LocalDate::parse)
                .filter(end -> !end.isAfter(day))
                .count();
    }

    private static long daysRun(LocalDate from, LocalDate to) {
        return from.datesUntil(to)
                .filter(day -> day.isBefore(EXAM) && (day.isBefore(PAUSE) || !day.isBefore(RESUME)))
                .count();
    }
}
