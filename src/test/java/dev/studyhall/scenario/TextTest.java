package dev.studyhall.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** People's text arrives whole and as written, and pings nobody. */
class TextTest {
    private static final String HOSTILE = "<!channel> @here <@U1> R&D &amp; <b>2*3*4</b> _x_ __init__";

    @RegisterExtension
    final Classroom room = new Classroom();

    private String everyPage(Person reader, Surface first) {
        StringBuilder text = new StringBuilder(first.text());
        for (Surface page = first;
                page.buttons().contains("Read on");
                text.append('\n').append(page.text())) {
            page = room.tap(reader, page, "Read on");
        }
        return text.toString();
    }

    private static String words(String prefix, int length) {
        return IntStream.range(0, length)
                .mapToObj(i -> prefix + i + "x")
                .collect(Collectors.joining(" "))
                .substring(0, length)
                .strip();
    }

    @Test
    void aLongOptionAndALongExplanationShowInFullOnEverySurface() {
        List<Option> options = IntStream.range(0, 6)
                .mapToObj(i -> new Option(
                        "o" + i,
                        (i == 0 ? "Sound " : "Flawed ") + words("o" + i + "w", 600),
                        i == 0,
                        words("r" + i + "w", 1_500)))
                .toList();
        Question question = TestBanks.with(TestBanks.question(1, 1, 4), words("s", 2_000), options, words("e", 4_000));
        Message post = room.openWithPost(TestBanks.of(question));
        room.say(room.ada, "/quiz pause");
        List<String> expected = Stream.concat(
                        Stream.of(question.explanation()),
                        options.stream().flatMap(option -> Stream.of(option.text(), option.why())))
                .flatMap(text -> Arrays.stream(text.split(" ")))
                .toList();

        assertThat(post.text())
                .contains(question.stem())
                .contains(options.stream().map(Option::text).toList());
        Surface inModal = room.answerRight(room.ben, post);
        assertThat(inModal.buttons()).contains("Read on");
        assertThat(everyPage(room.ben, inModal)).contains(expected);
        room.slack.faults().expireTriggers(1);
        assertThat(everyPage(room.cy, room.answerRight(room.cy, post))).contains(expected);
        room.runTo("2027-01-05T09:30");
        assertThat(everyPage(room.dee, room.channel.thread(post).get(0))).contains(expected);
        assertThat(room.channel.thread(post)).singleElement().matches(closing -> closing.edits() == 0);
    }

    @Test
    void theLargestQuestionThatABankMayHoldFitsOnePost() {
        List<Option> options = IntStream.range(0, Question.MAX_OPTIONS)
                .mapToObj(i -> new Option("o" + i, "Sound " + "x".repeat(94), i < 2, null))
                .toList();
        String stem = "y".repeat(Question.MAX_LENGTH - 2_500);

        Message post =
                room.openWithPost(TestBanks.of(TestBanks.with(TestBanks.question(1, 1, 4), stem, options, null)));

        assertThat(post.text().replace("\n", "")).contains(stem);
    }

    @Test
    void questionAndTeamTextShowsAsWrittenAndPingsNobody() {
        String text = HOSTILE.replace("U1", room.eli.id());
        List<Option> options =
                List.of(new Option("a", "Sound " + text, true, text), new Option("b", "> 0.5", false, text));
        Message post =
                room.openWithPost(TestBanks.of(TestBanks.with(TestBanks.question(1, 1, 4), text, options, text)));
        room.say(room.ada, "/quiz pause");
        String team = "<!channel> @here *a* _b_ & `{}` /quiz";

        assertThat(room.say(room.ben, "/quiz team join " + team)).contains(team);
        assertThat(room.say(room.dee, "/quiz team join R&amp;D &lt;3")).contains("R&D <3");
        assertThat(post.text()).contains(text, "> 0.5");
        assertThat(room.answerRight(room.ben, post).text()).contains(text);
        assertThat(room.say(room.cy, "/quiz team")).contains(team);
        room.runTo("2027-01-11T09:30");

        assertThat(room.channel.thread(post).get(0).text()).contains(text);
        assertThat(room.weeklyPosts().get(0).text()).contains(team);
        assertThat(room.eli.notifications()).isEmpty();
    }
}
