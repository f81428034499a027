package dev.studyhall.features.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.faults.Faults;
import dev.studyhall.sandbox.files.SlackFile;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The weekly post as a meeting's agenda. */
class DiscussionTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private final List<Person> five = List.of(room.ada, room.ben, room.cy, room.dee, room.eli);

    /** Everyone is right, but for those who miss the questions on serving by one and the same option. */
    private void week(int monday, List<Person> answering, List<Person> missing) {
        for (int day = monday; day < monday + 5; day++) {
            Message post = room.postOf("2027-01-%02d".formatted(day));
            for (Person person : answering) {
                boolean miss = missing.contains(person) && TestBanks.number(post) % 2 == 0;
                room.answer(person, post, miss ? TestBanks.letters(post, "Flawed plan 2") : TestBanks.right(post));
            }
        }
    }

    @BeforeEach
    void open() {
        room.open(TestBanks.of(40, 1));
        room.say(room.ada, "/quiz setup pmle 09:00 weekdays");
    }

    @Test
    void itNamesTheWeakSpotsAndKeepsTheOptionsToItsThread() {
        week(4, five, List.of(room.ben, room.cy, room.dee));
        week(11, five, List.of(room.ben, room.cy));
        room.runTo("2027-01-18T10:00");

        Message weekly = Classroom.last(room.weeklyPosts());
        assertThat(weekly.text())
                .contains("Most improved  " + Classroom.mention(room.dee), "The hardest question", "60% got")
                .containsPattern("\\d+%  Serving models")
                .doesNotContain("Training models", "plan", "SECRET");
        List<Message> thread = room.channel.thread(weekly);
        assertThat(thread.get(0).text())
                .contains("40% picked it", "Flawed plan 2", "SECRET reason 2", "Sound plan 0")
                .doesNotContain("<@");
        assertThat(thread.stream().flatMap(reply -> reply.files().stream()))
                .extracting(SlackFile::altText)
                .satisfiesExactly(
                        alt -> assertThat(alt).contains("Training models: 100%"),
                        alt -> assertThat(alt).contains("4 Jan", "11 Jan"));
    }

    @Test
    void nothingThatRestsOnFewerThanFiveMembersIsShown() {
        week(4, five.subList(0, 4), List.of(room.ben, room.cy));
        week(11, five.subList(0, 4), List.of(room.ben));
        room.runTo("2027-01-18T10:00");

        Message weekly = Classroom.last(room.weeklyPosts());
        assertThat(weekly.text()).doesNotContain("%", "improved", "hardest", "meeting");
        assertThat(room.channel.thread(weekly)).isEmpty();
    }

    @Test
    void aReKeyAlsoCorrectsTheThreadAndAFailedUploadCostsOnlyThePicture() {
        room.slack.faults().serverError(Faults.UPLOAD, 9, 503, false);
        week(4, five, five);
        room.runTo("2027-01-11T10:00");
        Message weekly = room.weeklyPosts().get(0);
        assertThat(room.channel.thread(weekly)).hasSize(1);

        Person admin = room.admin();
        Surface found = room.ask(
                admin,
                room.channel,
                "/quiz edit q" + TestBanks.number(room.channel.thread(weekly).get(0)));
        Surface form = room.tap(admin, room.tap(admin, found, "Open"), "Change the answer");
        admin.tick(form, TestBanks.letters(form, "Flawed plan 2").get(0) + ". Flawed plan 2");
        room.tap(admin, room.submit(admin), "Save");
        room.bot.settle();

        assertThat(room.channel.thread(weekly)).singleElement().asString().contains("has since been corrected");
    }
}
