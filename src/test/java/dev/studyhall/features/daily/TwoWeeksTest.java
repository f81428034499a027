package dev.studyhall.features.daily;

import static dev.studyhall.scenario.Classroom.mention;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.question.Question;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Five members in two teams study for two weeks. Every expected figure is worked out by hand from the script. */
class TwoWeeksTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    @ParameterizedTest
    @EnumSource(Classroom.Transport.class)
    void twoWeeksOfStudy(Classroom.Transport transport) {
        // Every second question takes two options.
        room.open(
                transport,
                TestBanks.of(IntStream.rangeClosed(1, 12)
                        .mapToObj(number -> TestBanks.question(number, number % 2 + 1, number % 2 + 4))
                        .toArray(Question[]::new)));
        assertThat(room.say(room.ada, "/quiz setup pmle 09:00 weekdays")).contains("weekdays at 09:00 (Europe/London)");
        Stream.of(room.ada, room.ben, room.cy).forEach(person -> room.say(person, "/quiz team join Owls"));
        Stream.of(room.dee, room.eli).forEach(person -> room.say(person, "/quiz team join Larks"));

        // A column each for ada, ben, cy, dee and eli. R is right; W wrong; P partly right where the question allows
        // it, or else wrong; D wrong, then right on a second try; L right, but after the post has closed.
        play("2027-01-04", "RRWRP");
        play("2027-01-05", "RRRPL");
        play("2027-01-06", "RDPR-");
        room.restart();
        play("2027-01-07", "RRLRW");
        play("2027-01-08", "RRRRR");
        assertThat(room.weeklyPosts()).isEmpty();

        play("2027-01-11", "WRRRR");
        assertThat(room.weeklyPosts()).hasSize(1);
        // Points: ada 5, ben 4, dee 4, cy 2, eli 1. In time: 5 + 5 + 4 + 5 + 3 answers.
        assertThat(room.weeklyPosts().get(0).text().lines())
                .containsSubsequence(
                        "4 to 10 Jan 2027  ·  5 questions",
                        "🎉 " + mention(room.ada) + " wins the week with a perfect 5 out of 5.",
                        "5 members gave 22 answers.",
                        "1. 🟦🟦🟦🟦🟦  5  " + mention(room.ada),
                        "2. 🟦🟦🟦🟦⬜  4  " + mention(room.ben),
                        "2. 🟦🟦🟦🟦⬜  4  " + mention(room.dee),
                        "1. Owls  3.7 points each, 3 members", // (5 + 4 + 2) / 3
                        "2. Larks  2.5 points each, 2 members", // (4 + 1) / 2
                        "5 days  " + mention(room.ada) + ", " + mention(room.ben) + " and " + mention(room.dee),
                        "2 days  " + mention(room.eli))
                .noneMatch(line -> line.contains(mention(room.cy)));

        play("2027-01-12", "P-RRR");
        room.say(room.cy, "/quiz team join larks");
        play("2027-01-13", "RRRDR");
        play("2027-01-14", "-RRPR");
        play("2027-01-15", "RWPLR");
        room.runTo("2027-01-18T09:30");

        assertThat(room.weeklyPosts()).hasSize(2);
        // Points: eli 5, cy 4 (2 as an Owl, 2 as a Lark), ben 3, ada 2, dee 2. In time: 4 + 4 + 5 + 4 + 5 answers.
        assertThat(room.weeklyPosts().get(1).text().lines())
                .containsSubsequence(
                        "11 to 17 Jan 2027  ·  5 questions",
                        "5 members gave 22 answers.",
                        "1. 🟦🟦🟦🟦🟦  5  " + mention(room.eli),
                        "2. 🟦🟦🟦🟦⬜  4  " + mention(room.cy),
                        "3. 🟦🟦🟦⬜⬜  3  " + mention(room.ben),
                        "1. Larks  3.0 points each, 3 members", // (2 + 5 + 2) / 3
                        "2. Owls  2.3 points each, 3 members", // (2 + 3 + 2) / 3
                        "7 days  " + mention(room.eli),
                        "6 days  " + mention(room.cy),
                        "3 days  " + mention(room.ben))
                .noneMatch(line -> line.contains(mention(room.ada)) || line.contains(mention(room.dee)));

        assertThat(room.say(room.dee, "/quiz leaderboard all"))
                .contains(
                        "1. " + mention(room.ada) + "  7 points",
                        "1. " + mention(room.ben) + "  7 points",
                        "You: rank 3 of 5 · 6 right of 9 answered");
        List<Message> posts = room.posts();
        assertThat(posts)
                .hasSize(11)
                .allMatch(post -> post.edits() == 0)
                .extracting(TestBanks::number)
                .doesNotHaveDuplicates();
        assertThat(posts.subList(0, 10))
                .allMatch(post -> room.channel.thread(post).size() == 1);
        assertThat(partlyRight).isPositive();
    }

    private final List<Runnable> latecomers = new ArrayList<>();
    private int partlyRight;

    private void play(String date, String script) {
        Message post = room.postOf(date);
        latecomers.forEach(Runnable::run);
        latecomers.clear();
        List<Person> people = List.of(room.ada, room.ben, room.cy, room.dee, room.eli);
        for (int i = 0; i < people.size(); i++) {
            Person person = people.get(i);
            char move = script.charAt(i);
            if (move == 'R') {
                assertThat(room.answerRight(person, post).text()).contains("✅ Correct", "1 point");
            } else if (move == 'L') {
                latecomers.add(() ->
                        assertThat(room.answerRight(person, post).text()).contains("✅ Correct", "counts as practice"));
            } else if (move == 'P' && TestBanks.right(post).size() == 2) {
                List<String> half = List.of(
                        TestBanks.right(post).get(0), TestBanks.wrong(post).get(0));
                assertThat(room.answer(person, post, half).text()).contains("Partly right", "No point");
                partlyRight++;
            } else if (move != '-') {
                assertThat(room.answerWrong(person, post).text()).contains("Not this time");
            }
            if (move == 'D') {
                assertThat(room.tap(person, post, TestBanks.right(post).get(0)).text())
                        .contains("Not this time", "the first answer stands");
            }
        }
    }
}
