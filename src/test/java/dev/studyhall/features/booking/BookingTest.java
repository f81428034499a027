package dev.studyhall.features.booking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.time.LocalDateTime;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BookingTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private void practise(int questions) {
        IntStream.range(0, questions).forEach(turn -> room.answerRight(room.ben, room.form(room.ben, "/quiz pmle")));
    }

    private void mock(int size) {
        Surface screen = room.form(room.ben, "/quiz mock pmle " + size);
        for (int place = 1; place <= size; place++) {
            screen = room.tap(
                    room.ben,
                    room.tap(room.ben, screen, TestBanks.right(screen).get(0)),
                    place < size ? "Next" : "Finish");
        }
        room.tap(room.ben, screen, "Submit exam");

        room.runTo(LocalDateTime.ofInstant(room.clock.instant(), Classroom.LONDON)
                .plusHours(2)
                .toString());
    }

    @Test
    void eachCheckNamesItsCauseAndTheButtonThatHelps() {
        room.open(TestBanks.of(20, 1));
        assertThat(room.say(room.ben, "/quiz book")).contains("Not yet");
        practise(1);
        Surface early = room.tap(room.ben, room.home(room.ben), "Should I book?");
        assertThat(early.text()).contains("target is 80%", "Not yet, because you have answered too few");
        assertThat(early.buttons().get(0)).startsWith("Practise");

        practise(19);
        assertThat(room.say(room.ben, "/quiz book 95%")).contains("under your target");
        Surface lower = room.tap(room.ben, room.form(room.ben, "/quiz book"), "70%");
        assertThat(lower.text()).contains("not taken a full mock");
        assertThat(lower.buttons().get(0)).isEqualTo("Take a mock exam");

        mock(5);
        assertThat(room.say(room.ben, "/quiz book")).contains("not taken a full mock");
        mock(20);
        IntStream.range(0, 3).forEach(turn -> mock(5));
        assertThat(room.say(room.ben, "/quiz book"))
                .contains("On this bank you are ready", "does not say whether you will pass");
        assertThat(room.say(room.cy, "/quiz book pmle")).contains("target is 80%", "Not yet");
        room.runTo("2027-01-20T08:00");
        assertThat(room.say(room.ben, "/quiz book")).contains("none in the last 14 days");
        assertThat(room.say(room.ben, "/quiz book 101")).contains("from 50 to 95");
    }
}
