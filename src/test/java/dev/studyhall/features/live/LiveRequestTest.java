package dev.studyhall.features.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.time.Schedule;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LiveRequestTest {
    private static LiveRequest read(String text) {
        return LiveRequest.read(text, List.of(TestBanks.EXAM), TestBanks.EXAM, Classroom.LONDON);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                             |     | false | 5  | 90  |
            pmle serving 10                | 2   | false | 10 | 90  |
            10 Serving PMLE                | 2   | false | 10 | 90  |
            2                              |     | false | 2  | 90  |
            2 10                           | 2   | false | 10 | 90  |
            domain 2                       | 2   | false | 5  | 90  |
            2.1                            | 2.1 | false | 5  | 90  |
            hosted                         |     | false | 5  |     |
            30 questions, 45 seconds each  |     | false | 30 | 45  |
            no timer, now                  |     | false | 5  |     |
            2 min                          |     | false | 5  | 120 |
            our misses                     |     | true  | 5  | 90  |
            friday 16:00                   |     | false | 5  | 90  | Fri at 16:00
            every Friday at 4 p.m. 10 60s  |     | false | 10 | 60  | Fri at 16:00
            1600 fri 2.1 hosted            | 2.1 | false | 5  |     | Fri at 16:00
            tue,thu noon misses            |     | true  | 5  | 90  | Tue, Thu at 12:00
            """)
    void itIsReadAsPeopleTypeIt(String text, String topic, boolean misses, int size, Integer seconds, String weekly) {
        LiveRequest request = read(text);

        assertThat(request.choice()).isEqualTo(new LiveChoice("pmle", topic, misses, size, seconds));
        assertThat(request.weekly().map(Schedule::inWords))
                .isEqualTo(Optional.ofNullable(weekly).map(it -> it + " (Europe/London)"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            31                      | 1 to 30
            0                       | 1 to 30
            -1                      | 1 to 30
            99999999999999999999999 | 1 to 30
            5s                      | 10 to 600
            11m                     | 10 to 600
            90s hosted              | one time
            friday                  | a day and one time
            friday 16               | a day and one time
            16:00                   | a day and one time
            friday 25:00            | not a time
            weekly                  | a day and one time
            on                      | a day and one time
            in 10 minutes           | starts now
            cancel friday           | nothing was changed
            next friday 16:00       | nothing was changed
            astrology               | no topic
            """)
    void whatCannotBeMeantIsRefused(String text, String reason) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(MemberException.class).hasMessageContaining(reason);
    }
}
