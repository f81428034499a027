package dev.studyhall.features.cohort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    final Course course = new Course(room);

    @BeforeEach
    void open() {
        course.openWithPlan();
    }

    private Surface record(Person person, String outcome) {
        return room.tap(person, room.ask(person, room.channel, "/quiz passed"), outcome);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Pacific/Auckland", "Europe/London", "America/Los_Angeles"})
    void aMemberIsAskedOnceOnTheirMorningAfter(String zone) {
        room.ben.moveTo(ZoneId.of(zone));
        room.say(room.ben, "/quiz goal pmle 6 January");
        room.runTo("2027-01-06T12:00");
        room.restart();
        room.runTo("2027-01-12T12:00");
        assertThat(course.toldTo(room.ben, "How did your PMLE exam go?"))
                .singleElement()
                .satisfies(question -> {
                    assertThat(question.postedAt().atZone(ZoneId.of(zone)).toLocalDateTime())
                            .hasToString("2027-01-07T10:00");
                    assertThat(question.buttons())
                            .containsExactly("Passed", "Not yet", "Result pending", "It was moved");
                });
        assertThat(room.home(room.ben).buttons()).contains("Record my result");
    }

    @Test
    void nobodyIsAskedWhoHasSaidOrMovedTheDate() {
        Stream.of(room.ben, room.cy, room.dee).forEach(person -> room.say(person, "/quiz goal pmle 6 January"));
        room.runTo("2027-01-06T17:00");
        record(room.ben, "Passed");
        record(room.cy, "Result pending");
        room.dee.fill(record(room.dee, "It was moved"), "New exam date", "2027-01-09");
        room.submit(room.dee);
        room.runTo("2027-01-09T17:00");
        assertThat(Stream.of(room.ben, room.cy, room.dee))
                .allMatch(person -> course.toldTo(person, "How did").isEmpty());
        room.runTo("2027-01-10T17:00");
        assertThat(course.toldTo(room.dee, "How did")).hasSize(1);
    }

    @Test
    void aPassEndsRemindersAndIsCelebratedOnceAndOnlyByChoice() {
        course.share(room.ben);
        course.practise(room.ben, "1.1", false);
        room.say(room.ben, "/quiz remind 18:00");
        Surface passed = record(room.ben, "Passed");
        assertThat(course.inChannel("has passed")).isEmpty();
        room.tap(room.ben, passed, "Celebrate");
        assertThat(room.tap(room.ben, record(room.ben, "Passed"), "Celebrate").text())
                .contains("told already");
        room.runTo("2027-01-08T20:00");
        assertThat(room.ben.directMessages()).isEmpty();
        assertThat(course.inChannel("has passed"))
                .singleElement()
                .satisfies(it -> assertThat(it.text()).contains(Classroom.mention(room.ben)));
        assertThat(course.tableText()).contains("1 passed");

        record(room.ben, "Remove it");
        assertThat(course.inChannel("has passed")).isEmpty();
        assertThat(course.tableText()).doesNotContain("passed");
    }

    @Test
    void pendingAndNotYetLookLikeNoResultUntilShared() {
        course.share(room.ben);
        String table = course.tableText();
        var file = course.csv();
        for (String outcome : List.of("Result pending", "Not yet")) {
            record(room.ben, outcome);
            assertThat(course.tableText()).isEqualTo(table);
            assertThat(course.csv()).isEqualTo(file);
        }
        record(room.ben, "Tell the organisers");
        assertThat(course.tableText()).contains("result: not yet");
        record(room.ben, "Keep it private");
        assertThat(course.tableText()).isEqualTo(table);
    }

    @Test
    void notYetOffersANewDateWithTheWeakestDomainFirst() {
        for (String domain : List.of("1", "2", "3")) {
            IntStream.range(0, 8).forEach(turn -> course.practise(room.ben, domain, !domain.equals("2")));
        }
        Surface form = room.tap(room.ben, record(room.ben, "Not yet"), "Pick a new date");
        room.ben.fill(form, "New exam date", "2027-01-03");
        room.submit(room.ben);
        assertThat(room.count("goals")).isZero();
        room.ben.fill(form, "New exam date", "2027-02-01");
        Surface plan = room.submit(room.ben);
        assertThat(plan.text())
                .contains("From Mon 4 Jan 2027\nServing", "From Mon 25 Jan 2027\nRevision, and a mock exam");
        assertThat(Course.topicOf(room.tap(room.ben, plan, "Practise"))).startsWith("2.");
    }
}
