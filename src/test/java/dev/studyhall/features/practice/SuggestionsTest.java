package dev.studyhall.features.practice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.question.Bank;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Person;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SuggestionsTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private void open() {
        Bank terraform = new Bank(
                TestBanks.EXAM.with("terraform", "Terraform", List.of()), List.of(TestBanks.question(1, 1, 4)));
        room.openWithPost(Stream.concat(TestBanks.of(30, 1).stream(), Stream.of(terraform))
                .toList());
    }

    /** Empty when there is none. */
    private String suggestion(Person person, Channel in, String typed) {
        String reply = room.ask(person, in, "/quiz " + typed).text();
        return reply.contains("Did you mean")
                ? reply.replaceFirst("(?s).*Did you mean (?:/quiz )?(.*)\\?.*", "$1")
                : "";
    }

    @Test
    void whatIsSuggestedThenWorks() {
        open();
        Person admin = room.admin();
        // What is typed, what is suggested, and what the suggestion then shows.
        List<String> rows = """
                pmle history | history | not answered
                pmle stats | stats pmle | PMLE
                pmel hard | pmle hard | Stem number
                terrafrom hard | terraform | Stem number
                pmle serving hrad | pmle serving hard | Stem number
                leaderbord year | leaderboard | eaderboard
                leader board month | leaderboard month | January
                reveiw serving | review serving | nothing to review
                gaol pmle in 3 weeks | goal pmle in 3 weeks | 25 Jan
                gaol pmle someday | goal | 25 Jan
                remnid 7pm weekdays | remind 7pm weekdays | 19:00
                exprot pmle csv | export pmle csv | 30 questions
                focsu serving until friday | focus serving until friday | Focus set
                puase until friday | pause until friday | Paused
                pmle resume | resume | Running again
                join owls | team join owls | You started
                leave | team leave | You have left
                setpu 10am | setup 10am | All set
                """.lines().toList();

        for (String row : rows) {
            List<String> cells = List.of(row.split(" \\| "));
            assertThat(suggestion(admin, room.channel, cells.get(0))).as(row).isEqualTo(cells.get(1));
            assertThat(room.say(admin, "/quiz " + cells.get(1))).as(row).containsIgnoringCase(cells.get(2));
        }
    }

    @Test
    void nothingIsSuggestedThatIsFarOffOrWouldBeRefused() {
        open();
        Channel bare = room.slack.addChannel("bare", room.ada);
        Channel direct = room.slack.addDirectChat(room.ada, room.ben);

        for (String typed : List.of(
                "pmle 7",
                "passed",
                "top",
                "not",
                "reason",
                "puase tomorrow",
                "mokc pmle 40",
                "leave",
                "setup pmle terraform",
                "setup pmle terrafrom",
                "setup london pariss")) {
            assertThat(suggestion(room.ada, room.channel, typed)).as(typed).isEmpty();
        }
        for (String typed : List.of("puase", "pmle setup", "seasn", "exprot pmle")) {
            assertThat(suggestion(room.ben, room.channel, typed)).as(typed).isEmpty();
        }
        Map.of("puase", bare, "resmue", bare, "mokc", bare, "setpu pmle", direct)
                .forEach((typed, in) ->
                        assertThat(suggestion(room.ada, in, typed)).as(typed).isEmpty());
        assertThat(suggestion(room.ada, room.channel, "setpu 25:00")).isEqualTo("setup");
        assertThat(suggestion(room.ada, room.channel, "mokc pmle 10")).isEqualTo("mock pmle 10");
        assertThat(room.say(room.ada, "/quiz pmle 7")).contains("PMLE has no topic 7");
        assertThat(room.say(room.ada, "/quiz setup pmle terraform")).contains("one exam", "pmle or terraform");
    }
}
