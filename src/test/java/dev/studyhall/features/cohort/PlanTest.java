package dev.studyhall.features.cohort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.group.RestoredGroupTable;
import dev.studyhall.core.question.Bank;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlanTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    final Course course = new Course(room);

    private String say(String line) {
        return room.say(room.ada, line);
    }

    private Message plan() {
        return room.ask(room.ada, room.channel, "/quiz plan");
    }

    @Test
    void aProposalSharesTheWeeksByWeightAndPostsNothing() {
        course.open();
        assertThat(say("/quiz PLAN  until 15 march"))
                .contains(
                        "10 weeks",
                        "Week 1  ·  4 Jan to 10 Jan\n1.1 Data",
                        "Week 7  ·  15 Feb to 21 Feb\n3.1 Drift",
                        "Week 8  ·  22 Feb to 28 Feb\n3.1 Drift",
                        "Week 9  ·  1 Mar to 7 Mar\nRevision of all topics",
                        "Week 10  ·  8 Mar to 14 Mar\nRevision, and a mock exam for everyone");
        assertThat(room.channel.messages()).isEmpty();
        assertThat(room.say(room.ben, "/quiz plan")).contains("has no study plan");
        assertThat(room.say(room.ben, "/quiz plan until 15 March")).contains("Only this channel's organisers");
    }

    @Test
    void aNewOrganiserStartsAPlanByButtonsAlone() {
        room.open(Course.bank());
        Channel other = room.slack.addChannel("other", room.ben);
        Surface choose = room.tap(room.ada, room.home(room.ada), "Set up a channel");
        room.ada.fill(choose, "Where will the group study?", other.id());
        assertThat(room.submit(room.ada).text()).doesNotContain("Questions a day");
        room.ada.fill(choose, "Where will the group study?", room.channel.id());
        room.submit(room.ada);
        room.tap(room.ada, room.submit(room.ada), "Plan the weeks");
        assertThat(room.tap(room.ada, room.submit(room.ada), "Start the plan").text())
                .contains("The plan is running", "Week 1 of 10");
        assertThat(course.weekPosts()).singleElement().satisfies(post -> {
            assertThat(post.text()).contains("1.1 Data", "70 days", "official exam guide");
            assertThat(post.buttons()).contains("Join");
        });
    }

    @Test
    void aWeekIsEditedAndMovedAndKeepsThatThroughANewDate() {
        course.open();
        Surface form = room.tap(room.ada, room.ask(room.ada, room.channel, "/quiz plan until 15 March"), "Edit week 7");
        room.ada.tick(form, "3.1 Drift", "2.2 Batches");
        room.ada.fill(form, "Note or link", "<!channel> *read* https://example.com/a?b=1.");
        room.ada.fill(form, "Move it to", "Week 1");
        assertThat(room.submit(room.ada).text())
                .contains(
                        "Week 1  ·  4 Jan to 10 Jan\n2.2 Batches\n3.1 Drift", "Week 2  ·  11 Jan to 17 Jan\n1.1 Data");

        course.start("22 March");
        Message post = course.weekPosts().get(0);
        assertThat(post.text()).contains("of 11", "2.2 Batches", "<!channel> *read*");
        assertThat(post.blocks().findValuesAsText("url")).contains("https://example.com/a?b=1");
        assertThat(room.ben.notifications()).isEmpty();
    }

    @Test
    void editingTheOpenWeekRewritesItsPostAndATopicInNoWeekIsNamed() {
        course.openWithPlan();
        room.ada.tick(room.tap(room.ada, plan(), "Edit week 1"), "3.1 Drift");
        assertThat(room.submit(room.ada).text()).contains("In no week: 1.1 Data");
        assertThat(course.weekPosts())
                .singleElement()
                .satisfies(post -> assertThat(post.text()).contains("3.1 Drift").doesNotContain("1.1 Data"));
        assertThat(Course.topicOf(room.postOf("2027-01-04"))).isEqualTo("3.1");
    }

    @ParameterizedTest
    @CsvSource({
        "1 January, has already passed",
        "17 January, 2 to 52 weeks",
        "2028-01-04, 2 to 52 weeks",
        "someday, can't read"
    })
    void aBadDateIsRefusedAndKeepsTheProposal(String date, String reply) {
        course.open();
        say("/quiz plan until 15 March");
        assertThat(say("/quiz plan until " + date)).contains(reply);
        assertThat(plan().text()).contains("10 weeks");
    }

    @Test
    void aBankWithoutTopicsIsRefusedAndOneWithoutWeightsGoesBySize() {
        Exam bare = new Exam("bare", "Bare", null, null, null, null, List.of());
        Exam sized = new Exam(
                "sized",
                "Sized",
                null,
                null,
                null,
                null,
                List.of(new Exam.Domain("1", "Big", 0, List.of()), new Exam.Domain("2", "Small", 0, List.of())));
        room.open(List.of(
                new Bank(bare, List.of(TestBanks.question(1, 1, 4).filedUnder(null, null))),
                new Bank(
                        sized,
                        IntStream.range(0, 8)
                                .mapToObj(number ->
                                        TestBanks.question(number, 1, 4).filedUnder(number < 6 ? "1" : "2", null))
                                .toList())));
        assertThat(say("/quiz plan until 8 Feb")).contains("no daily question yet");
        say("/quiz setup bare");
        assertThat(say("/quiz plan until 8 Feb")).contains("BARE has no topics");
        say("/quiz setup sized");
        assertThat(say("/quiz plan until 8 Feb")).contains("24 Jan\n1 Big", "31 Jan\n2 Small");
    }

    @Test
    void aSecondTapOrASecondPlanChangesNothing() {
        course.open();
        Message proposal = room.ask(room.ada, room.channel, "/quiz plan until 15 March");
        room.ada.clickStale(proposal, "Start the plan");
        room.ada.clickStale(proposal, "Start the plan");
        assertThat(course.weekPosts()).hasSize(1);
        assertThat(say("/quiz plan until 1 March")).contains("already has a plan", "Move its exam date");
        assertThat(plan().text()).contains("Week 1 of 10");
    }

    @Test
    void questionsFollowTheWeekWithEarlierOnesMixedInUnlessThereIsAFocus() {
        course.openWithPlan();
        room.runTo("2027-01-22T10:00");
        assertThat(room.posts().stream().map(Course::topicOf))
                .containsExactly(
                        "1.1", "1.1", "1.1", "1.1", "1.1", "1.2", "1.2", "1.1", "1.2", "1.2", "1.2", "1.1", "1.2",
                        "1.2", "1.2");
        assertThat(course.weekPosts()).hasSize(3);
        List<Message> messages = room.channel.messages();
        assertThat(messages.indexOf(course.weekPosts().get(1)))
                .isLessThan(messages.indexOf(room.posts().get(5)));
        say("/quiz focus 3.1");
        assertThat(Course.topicOf(room.postOf("2027-01-25"))).isEqualTo("3.1");
    }

    @Test
    void aLiveRoundFollowsTheWeek() {
        course.openWithPlan();
        say("/quiz live 3");
        Message lobby = Classroom.last(course.inChannel("Live round"));
        room.ada.click(lobby, "Start");
        room.runTo("2027-01-04T08:00:10");
        assertThat(room.channel.thread(lobby).stream()
                        .filter(it -> it.buttons().contains("A"))
                        .map(Course::topicOf))
                .containsExactly("1.1");
    }

    @Test
    void aPauseMovesWhatIsLeftAndSaysSo() {
        course.openWithPlan();
        room.runTo("2027-01-15T10:00");
        assertThat(say("/quiz pause until 1 Feb")).contains("Week 2 of 10, and waiting");
        room.runTo("2027-01-31T10:00");
        assertThat(course.weekPosts()).hasSize(2);
        room.restart();
        room.runTo("2027-02-01T10:00");
        assertThat(course.inChannel("has moved"))
                .singleElement()
                .satisfies(post -> assertThat(post.text()).contains("because of the pause", "8 weeks"));
        assertThat(Classroom.last(course.weekPosts()).text()).contains("Week 3 of 8", "42 days");
        assertThat(plan().text())
                .contains(Course.TOPICS)
                .contains("Week 8  ·  8 Mar to 14 Mar\nRevision, and a mock")
                .doesNotContain("In no week");
    }

    @Test
    void aPauseThatMissesNoQuestionMovesNothing() {
        course.openWithPlan();
        room.runTo("2027-01-08T10:00");
        say("/quiz pause");
        room.runTo("2027-01-10T10:00");
        say("/quiz resume");
        room.runTo("2027-01-11T10:00");
        assertThat(course.inChannel("has moved")).isEmpty();
        assertThat(Classroom.last(course.weekPosts()).text()).contains("Week 2 of 10");
    }

    @Test
    void aNewDateMovesThePlanAndTheDatesThatJoiningSet() {
        course.openWithPlan();
        room.say(room.cy, "/quiz goal pmle 15 March");
        course.share(room.ben, room.cy);
        room.tap(room.ada, room.ask(room.ada, room.channel, "/quiz plan until 29 March"), "Move the date");
        assertThat(course.inChannel("exam date is now"))
                .singleElement()
                .satisfies(post -> assertThat(post.text()).contains("29 Mar", "12 weeks"));
        assertThat(room.say(room.ben, "/quiz goal")).contains("29 Mar");
        assertThat(room.say(room.cy, "/quiz goal")).contains("15 Mar");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2027-01-18T08:00", "2027-01-25T12:00"})
    void aDateThatMovesOnOrAfterTheDayMovesMembersWhoHaveNoResult(String when) {
        course.open();
        course.start("18 January");
        course.share(room.ben, room.cy);
        room.runTo("2027-01-15T10:00");
        course.practise(room.ben, "1.1", true);
        room.runTo(when);
        room.tap(room.cy, room.ask(room.cy, room.channel, "/quiz passed"), "Passed");
        room.tap(room.ada, room.ask(room.ada, room.channel, "/quiz plan until 8 Feb"), "Move the date");
        assertThat(room.say(room.ben, "/quiz goal")).contains("8 Feb");
        assertThat(room.say(room.cy, "/quiz goal")).contains("no exam date");
        assertThat(room.say(room.ben, "/quiz cohort")).contains("14 new questions will put you on track");
    }

    @Test
    void twoOrganisersDoNotUndoEachOther() {
        course.open();
        Person admin = room.admin();
        Message first = room.ask(room.ada, room.channel, "/quiz plan until 15 March");
        Surface other = room.tap(admin, room.ask(admin, room.channel, "/quiz plan until 1 March"), "Edit week 2");
        assertThat(room.tap(room.ada, first, "Start the plan").text()).contains("now ends on Mon 1 Mar");
        room.ada.fill(room.tap(room.ada, plan(), "Edit week 2"), "Note or link", "Bring a laptop");
        room.submit(room.ada);
        admin.tick(other, "3.1 Drift");
        assertThat(room.submit(admin).text()).contains("17 Jan\n3.1 Drift", "Bring a laptop");
    }

    @Test
    void theSetupCannotTakeThePlansExamOrDateAway() {
        room.open(List.of(
                Course.bank().get(0),
                new Bank(
                        Course.EXAM.with("other", "Other", Course.EXAM.domains()),
                        Course.bank().get(0).questions())));
        say("/quiz setup pmle");
        course.start("15 March");
        assertThat(say("/quiz setup other")).contains("first type /quiz plan off");
        room.ada.fill(room.form(room.ada, "/quiz setup"), "Exam date");
        assertThat(room.submit(room.ada).text()).contains("nothing was changed");
        assertThat(say("/quiz status")).contains("PMLE", "Week 1 of 10");
    }

    @Test
    void droppingAsksFirstAndEndsTheOldButtons() {
        course.openWithPlan();
        course.share(room.ben);
        Message question = room.ask(room.ada, room.channel, "/quiz plan off");
        assertThat(question.text()).contains("cannot be undone");
        room.tap(room.ada, question, "Drop it");
        assertThat(room.tap(room.cy, course.weekPosts().get(0), "Join").text()).contains("dropped or replaced");
        assertThat(room.count("cohort_members")).isZero();
        assertThat(room.say(room.ben, "/quiz goal")).contains("15 Mar");
    }

    @Test
    void afterAnOutageOnlyThePresentWeekOpens() {
        course.openWithPlan();
        room.stop();
        room.clock.jumpTo(Classroom.at("2027-01-26T08:00"));
        room.start();
        room.runTo("2027-01-26T10:00");
        assertThat(course.weekPosts())
                .hasSize(2)
                .last()
                .satisfies(post -> assertThat(post.text()).contains("Week 4 of 10"));
    }

    @Test
    void aWeekThatOpenedAfterTheBackupIsNotPostedAgain() {
        course.openWithPlan();
        room.runTo("2027-01-08T10:00");
        room.stop();
        Instant takenAt = room.clock.instant();
        room.clock.jumpTo(Classroom.at("2027-01-12T08:00"));
        room.sql(handle -> RestoredGroupTable.avoidRepeats(new Tx(handle), takenAt, room.clock.instant()));
        room.start();
        assertThat(Course.topicOf(room.postOf("2027-01-12"))).isEqualTo("1.2");
        assertThat(course.weekPosts()).hasSize(1);
        room.runTo("2027-01-18T10:00");
        assertThat(course.weekPosts()).hasSize(2);
    }

    @Test
    void theLastWeekOffersAMockAndAnEndedPlanCanBeFollowedByAnother() {
        course.open();
        course.start("18 January");
        room.runTo("2027-01-11T10:00");
        assertThat(room.tap(room.ben, Classroom.last(course.weekPosts()), "Take a mock exam")
                        .text())
                .contains("PMLE mock exam");
        room.runTo("2027-01-19T10:00");
        Surface proposal =
                room.tap(room.ada, room.ask(room.ada, room.channel, "/quiz plan until 2 March"), "Propose a new plan");
        assertThat(proposal.text()).contains("removes the earlier plan");
        room.tap(room.ada, proposal, "Start the plan");
        assertThat(Classroom.last(course.weekPosts()).text()).contains("Week 1 of 6");
    }

    @Test
    void aBankCalledPlanIsStillPractised() {
        room.open(List.of(new Bank(
                Course.EXAM.with("plan", "Plan", Course.EXAM.domains()),
                Course.bank().get(0).questions())));
        say("/quiz setup plan");
        assertThat(say("/quiz plan")).contains("Stem number");
        assertThat(room.tap(room.ada, room.ask(room.ada, room.channel, "/quiz help"), "Study plan")
                        .buttons())
                .contains("Plan the weeks");
    }
}
