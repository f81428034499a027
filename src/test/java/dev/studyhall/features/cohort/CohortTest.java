package dev.studyhall.features.cohort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CohortTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    final Course course = new Course(room);

    @BeforeEach
    void open() {
        course.openWithPlan();
    }

    @Test
    void joinSaysWhatIsSharedAndSharesNothingByItself() {
        Surface consent = room.tap(room.ben, course.weekPosts().get(0), "Join");
        assertThat(consent.text())
                .contains(
                        "last activity",
                        "coverage",
                        "readiness",
                        "mock scores",
                        "result",
                        "for PMLE only",
                        "never see single answers");
        assertThat(course.tableText()).contains("Nobody has joined");
        assertThat(room.tap(room.ben, consent, "Share my progress").text())
                .contains("Your exam date is Mon 15 Mar 2027");
        assertThat(course.tableText()).contains("1 not started", Classroom.mention(room.ben));
    }

    @Test
    void whoeverDoesNotShareIsOnlyCountedAndMovesNoFigure() {
        List<Person> sharers = room.crowd(5);
        sharers.forEach(course::share);
        course.join(room.cy, "Join without sharing");
        sharers.forEach(person -> IntStream.range(0, 2).forEach(turn -> course.practise(person, "1.1", false)));
        String table = course.tableText();
        var file = course.csv();
        assertThat(table).contains("1 not sharing", "Weak topics: 1.1 Data").doesNotContain(room.cy.id());

        IntStream.range(0, 12).forEach(turn -> course.practise(room.cy, "2.1", false));
        room.tap(room.cy, room.ask(room.cy, room.channel, "/quiz passed"), "Passed");
        assertThat(course.tableText()).isEqualTo(table);
        assertThat(course.csv()).isEqualTo(file).doesNotContainKey(room.cy.id());
    }

    @Test
    void onlyOrganisersAndAdminsSeeTheTable() {
        course.share(room.ben, room.cy);
        assertThat(room.say(room.ben, "/quiz cohort"))
                .contains("You are in the PMLE plan")
                .doesNotContain(room.cy.id());
        assertThat(room.say(room.ben, "/quiz cohort csv")).contains("Only this channel's organisers");
        assertThat(room.say(room.ben, "/quiz cohort monthly")).contains("Only this channel's organisers");
        assertThat(room.home(room.ben).buttons()).doesNotContain("See the cohort");
        assertThat(room.say(room.admin(), "/quiz cohort")).contains(room.cy.id());
        assertThat(room.tap(room.ada, room.home(room.ada), "See the cohort").text())
                .contains(room.cy.id());
    }

    @Test
    void anOrganiserWhoIsRemovedLosesTheirOpenTable() {
        course.share(room.cy);
        room.ada.fill(room.form(room.ada, "/quiz setup"), "Organisers", room.ben.id());
        room.submit(room.ada);
        Message table = room.ask(room.ben, room.channel, "/quiz cohort");
        room.ada.fill(room.form(room.ada, "/quiz setup"), "Organisers", room.ada.id());
        room.submit(room.ada);
        assertThat(room.tap(room.ben, table, "Nudge").text()).contains("Only this channel's organisers");
    }

    @Test
    void leavingWorksFromAnywhereAndEndsInvitationsToo() {
        course.share(room.ben);
        assertThat(room.ask(room.ben, room.ben.botChat(), "/quiz cohort leave").text())
                .contains("You have left");
        assertThat(course.tableText()).contains("Nobody has joined");
        assertThat(invite(room.ben, room.cy)).isEqualTo(invite(room.ben, room.cy));
        assertThat(course.toldTo(room.ben, "invited")).isEmpty();
        assertThat(course.toldTo(room.cy, "invited"))
                .singleElement()
                .satisfies(it -> assertThat(it.text()).contains(Classroom.mention(room.ada)));
        assertThat(course.tableText()).contains("1 only invited");
        room.tap(room.cy, room.tap(room.cy, course.toldTo(room.cy, "invited").get(0), "Join"), "Share my progress");
        assertThat(course.tableText()).contains("1 not started").doesNotContain("only invited");
    }

    @Test
    void aNudgeNamesItsSenderAndComesAtMostOnceInThreeDays() {
        course.share(room.ben);
        assertThat(course.nudge("Nudge", "<!here> *come on*")).contains("nudging 1 member");
        Message nudge = course.toldTo(room.ben, "checking in").get(0);
        assertThat(nudge.text()).contains(Classroom.mention(room.ada), "<!here> *come on*");
        assertThat(nudge.buttons()).containsExactly("Study today");
        room.runTo("2027-01-07T07:59");
        assertThat(course.nudge("Nudge", "")).contains("Nobody was nudged");
        room.runTo("2027-01-07T08:01");
        course.nudge("Nudge", "");
        assertThat(course.toldTo(room.ben, "checking in")).hasSize(2);
        assertThat(room.tap(room.ben, nudge, "Study today").text()).contains("Stem number");
    }

    @Test
    void aNudgeThatWaitsIsDroppedForWhoeverNoLongerNeedsIt() {
        Person waiting = room.crowd(1).get(0);
        Person forgotten = room.admin();
        course.share(room.ada, room.ben, room.cy, room.dee, room.eli, waiting, forgotten);
        room.slack.faults().rateLimit("chat.postMessage", 7, Duration.ofMinutes(10));
        course.nudge("Nudge all who have not started", "");
        room.bot.settle();
        course.practise(room.ben, "1.1", true);
        room.say(room.cy, "/quiz cohort leave");
        room.tap(room.dee, room.ask(room.dee, room.channel, "/quiz passed"), "Passed");
        room.tap(room.eli, room.ask(room.eli, room.channel, "/quiz settings"), "Stop nudges");
        room.tap(waiting, room.ask(waiting, room.channel, "/quiz passed"), "Result pending");
        room.tap(forgotten, room.ask(forgotten, room.channel, "/quiz forget me"), "Erase my data");
        room.runTo("2027-01-04T12:00");
        assertThat(Stream.of(room.ada, room.ben, room.cy, room.dee, room.eli, waiting, forgotten)
                        .filter(it -> !course.toldTo(it, "checking in").isEmpty()))
                .containsExactly(room.ada);
    }

    @Test
    void readinessMovesOnlyAfterFiveNewQuestionsAndMocksFollowARekey() {
        course.share(room.ben);
        Surface page = room.form(room.ben, "/quiz mock pmle 20");
        int first = TestBanks.number(page);
        for (int place = 1; place <= 20; place++) {
            page = room.tap(room.ben, page, (place <= 15 ? TestBanks.right(page) : TestBanks.wrong(page)).get(0));
            page = place < 20 ? room.tap(room.ben, page, "Next") : page;
        }
        room.tap(room.ben, room.tap(room.ben, page, "Finish"), "Submit exam");
        String readiness = course.csv().get(room.ben.id()).get("Readiness %");
        assertThat(room.say(room.ben, "/quiz stats")).contains("Expected score on this bank: " + readiness + "%");
        assertThat(course.tableText()).contains("last mock 15 of 20");

        IntStream.range(0, 4).forEach(turn -> course.practise(room.ben, "3.1", false));
        assertThat(course.csv().get(room.ben.id())).containsEntry("Readiness %", readiness);
        course.practise(room.ben, "3.1", false);
        assertThat(Integer.parseInt(course.csv().get(room.ben.id()).get("Readiness %")))
                .isLessThan(Integer.parseInt(readiness));

        String before = course.csv().get(room.ben.id()).toString();

        IntStream.range(0, 3).forEach(turn -> room.say(room.ada, "/quiz now"));
        room.sql(
                handle -> handle.execute(
                        "update posts p set (question_id, revision_id) = (select question_id, revision_id from practices where place = p.ordinal)"));
        assertThat(course.csv().get(room.ben.id()))
                .as("while three of its questions are open")
                .hasToString(before);
        room.sql(handle -> handle.execute("update posts set voided = true"));

        room.rekey(room.admin(), first, "Flawed plan 1");
        assertThat(course.tableText()).contains("last mock 14 of 20");
    }

    @Test
    void theFileHasNamesAsTextAndStoresNone() {
        Person odd = room.slack.addPerson("=HYPERLINK(\"x\"), Zoë", Classroom.LONDON);
        room.channel.add(odd);
        course.share(odd);
        assertThat(course.csv().get(odd.id()))
                .containsEntry("Name", "'=HYPERLINK(\"x\"), Zoë")
                .containsEntry("Status", "Not started");
        assertThat(room.count("deliveries d where cast(d as text) like '%HYPERLINK%'"))
                .isZero();
    }

    @Test
    void theMonthlySummaryHasNoNamesAndEndsAfterTheExam() {
        room.crowd(5).forEach(person -> {
            course.share(person);
            course.practise(person, "1.1", true);
        });
        room.tap(room.ada, course.table(), "Get a monthly summary");
        room.say(room.ada, "/quiz cohort monthly");
        room.runTo("2027-05-02T10:00");
        assertThat(course.toldTo(room.ada, "Study summary"))
                .extracting(it -> it.postedAt().toString().substring(0, 10))
                .containsExactly("2027-01-04", "2027-02-01", "2027-03-01", "2027-04-01");
        assertThat(course.toldTo(room.ada, "Study summary").get(0).text())
                .contains("5 members joined", "On track: 5", "Average coverage: 3%")
                .doesNotContain("<@");
        assertThat(room.ada.directMessages().stream().flatMap(it -> it.files().stream()))
                .hasSize(4)
                .first()
                .satisfies(chart -> assertThat(chart.altText()).contains("Percent covered: Training: 7%; Serving: 0%"));
    }

    @Test
    void theWeeklyPostKeepsItsFiguresWhenItIsRewritten() {
        List<Person> crowd = room.crowd(5);
        crowd.forEach(course::share);
        Message post = room.postOf("2027-01-04");
        crowd.forEach(person -> room.answerRight(person, post));
        room.runTo("2027-01-11T10:00");
        String lines =
                "It has reached week 2 of 10. The target so far is to have covered 16% of it.\nThe 5 members who share their progress have covered 3% on average, and 0 of them are on track.";
        assertThat(room.weeklyPosts().get(0).text()).contains(lines);
        room.tap(crowd.get(0), room.ask(crowd.get(0), room.channel, "/quiz forget me"), "Erase my data");
        room.runTo("2027-01-11T10:10");
        assertThat(room.weeklyPosts().get(0).text())
                .contains(lines)
                .doesNotContain(crowd.get(0).id());
    }

    @Test
    void forgettingLeavesNoTraceOfAMemberOrAnOrganiser() {
        course.share(room.ben, room.cy);
        invite(room.dee);
        course.nudge("Nudge all who have not started", "A line");
        room.say(room.ada, "/quiz cohort monthly");
        room.tap(room.ben, room.tap(room.ben, room.ask(room.ben, room.channel, "/quiz passed"), "Passed"), "Celebrate");
        assertThat(course.inChannel("has passed")).hasSize(1);
        for (Person person : List.of(room.ben, room.ada)) {
            room.tap(person, room.ask(person, room.channel, "/quiz forget me"), "Erase my data");
        }
        room.runTo("2027-01-04T08:30");
        assertThat(room.tablesThatName(room.ben)).isEmpty();
        assertThat(room.tablesThatName(room.ada)).isEmpty();
        assertThat(course.inChannel(room.ben.id())).isEmpty();
    }

    @Test
    void thePagesHoldEveryoneOnce() {
        List<Person> crowd = room.crowd(23);
        invite(crowd.subList(0, 21).toArray(Person[]::new));
        course.share(crowd.get(21), crowd.get(22));
        Surface page = course.table();
        StringBuilder all = new StringBuilder(page.text());
        while (page.buttons().contains("Next page")) {
            page = room.tap(room.ada, page, "Next page");
            all.append(page.text());
        }
        assertThat(crowd).allSatisfy(person -> assertThat(all).containsOnlyOnce(Classroom.mention(person)));
        assertThat(room.tap(room.ada, page, "Not started").text())
                .contains(crowd.get(22).id())
                .doesNotContain(crowd.get(0).id());
    }

    private String invite(Person... people) {
        room.ada.fill(
                room.tap(room.ada, course.table(), "Invite"),
                "Members",
                Stream.of(people).map(Person::id).toArray(String[]::new));
        return room.submit(room.ada).text();
    }
}
