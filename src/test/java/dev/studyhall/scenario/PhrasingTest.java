package dev.studyhall.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.question.Question;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Commands, as people phrase them. */
class PhrasingTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private static Question asking(int number, String stem) {
        Question plain = TestBanks.question(number, 1, 4);
        return TestBanks.with(plain, stem, plain.options(), plain.explanation());
    }

    @Test
    void remindAloneShowsTheReminderThatIsSet() {
        room.open(TestBanks.of(5, 1));
        room.say(room.ben, "/quiz remind 7:30");

        assertThat(room.say(room.ben, "/quiz remind")).contains("07:30");
        assertThat(room.say(room.ben, "/quiz settings")).contains("07:30");
    }

    @Test
    void aReminderKeepsToItsDaysAndWhatIsLeftOutStays() {
        room.open(TestBanks.of(5, 1));
        room.answerWrong(room.ben, room.ask(room.ben, room.channel, "/quiz pmle"));
        room.runTo("2027-01-08T08:00");

        assertThat(room.say(room.ben, "/quiz remind 7pm weekdays")).contains("weekdays at 19:00");
        room.runTo("2027-01-11T23:00");

        assertThat(room.ben.directMessages())
                .extracting(Message::postedAt)
                .containsExactly(Classroom.at("2027-01-08T19:00"), Classroom.at("2027-01-11T19:00"));
        assertThat(room.say(room.ben, "/quiz remind me at 8 p.m.")).contains("weekdays at 20:00");
        assertThat(room.say(room.ben, "/quiz remind me on Mon, Wed and Fri")).contains("Mon, Wed, Fri at 20:00");
        assertThat(room.say(room.ben, "/quiz remind every day")).contains("every day at 20:00");
        assertThat(room.say(room.ben, "/quiz remind 7pm sometimes")).contains("7pm sometimes is not a time");
    }

    @Test
    void aGoalCanBeSomeWeeksAway() {
        room.openWithPost(TestBanks.of(5, 1));

        assertThat(room.say(room.ben, "/quiz goal pmle in 3 weeks")).contains("25 Jan");
        assertThat(room.say(room.ben, "/quiz goal in two months")).contains("4 Mar");
    }

    @Test
    void aReviewKeepsToItsTopic() {
        room.open(TestBanks.of(8, 1));
        for (String topic : List.of("1", "1", "2", "2")) {
            room.answerWrong(room.ben, room.ask(room.ben, room.channel, "/quiz pmle " + topic));
        }
        room.runTo("2027-01-05T08:00");

        Surface screen = room.ask(room.ben, room.channel, "/quiz review serving");
        assertThat(screen.text()).contains("2 to go");
        for (int i = 0; i < 2; i++) {
            assertThat(TestBanks.number(screen)).isEven();
            screen = room.tap(room.ben, room.answerRight(room.ben, screen), "Next");
        }

        assertThat(screen.text()).contains("Nothing more is due today in this topic");
        assertThat(room.tap(room.ben, screen, "Review 2 due elsewhere").text()).contains("2 to go");
        assertThat(room.say(room.ben, "/quiz review 1 pmle")).contains("2 to go");
        assertThat(room.say(room.ben, "/quiz review pmle cooking")).contains("no topic cooking");
        assertThat(room.say(room.ben, "/quiz review azure")).contains("I don't know the exam azure");
    }

    @Test
    void editFindsWholeWordsInAnyOrder() {
        room.open(TestBanks.of(
                asking(1, "SSH listens on which port?"),
                asking(2, "Where does the output of a report go?"),
                asking(3, "When are TPUs cheaper?"),
                asking(4, "何时使用GPU训练模型?")));
        Person admin = room.admin();

        assertThat(room.say(admin, "/quiz edit port SSH")).contains("SSH listens");
        assertThat(room.say(admin, "/quiz edit port")).contains("SSH listens").doesNotContain("report");
        assertThat(room.say(admin, "/quiz edit tpu")).contains("TPUs").doesNotContain("output");
        assertThat(room.say(admin, "/quiz edit 训练 gpu")).contains("何时");
        assertThat(room.say(admin, "/quiz edit Q2")).contains("output");
        assertThat(room.say(admin, "/quiz edit port tpu")).contains("No question");
        assertThat(room.say(admin, "/quiz edit (.*")).contains("No question");
    }

    @Test
    void aNulIsDroppedFromCommandsAndForms() {
        room.open(TestBanks.of(5, 1));
        Person admin = room.admin();

        assertThat(room.say(admin, "/quiz edit q\u00002")).contains("Stem number 2");
        assertThat(room.say(admin, "/quiz he\0lp")).contains("What would you like to do?");
        admin.fill(room.form(admin, "/quiz setup"), "Time zone", "Tok\0yo");
        assertThat(room.submit(admin).text()).contains("Asia/Tokyo");
    }
}
