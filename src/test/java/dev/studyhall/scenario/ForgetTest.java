package dev.studyhall.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ForgetTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private List<String> tablesThatName(Person person) {
        return room.sql(handle -> handle
                .select("select tablename from pg_tables where schemaname = current_schema()")
                .mapTo(String.class)
                .list()
                .stream()
                .filter(table -> handle.select(
                                "select exists (select from " + table + " t where strpos(cast(t as text), ?) > 0)",
                                person.id())
                        .mapTo(Boolean.class)
                        .one())
                .toList());
    }

    @Test
    void everyTraceGoesAfterConfirmationAndGivesNoSecondTry() {
        Person ada = room.ada;
        Message post = room.openWithPost(TestBanks.of(9, 1));
        room.answerRight(room.ben, post);
        ada.tick(room.tap(ada, room.answerWrong(ada, post), "Report"), "It is out of date");
        room.submit(ada);
        List.of("team join Owls", "goal pmle 1 March", "remind").forEach(line -> room.say(ada, "/quiz " + line));
        room.tap(ada, room.tap(ada, room.tap(ada, room.form(ada, "/quiz mock pmle 5"), "A"), "Finish"), "Hand it in");
        room.form(ada, "/quiz mock pmle 5");
        Surface form = room.form(ada, "/quiz add owls");
        Map.of("Question", "Hoo?", "Option A", "Me", "Option B", "You")
                .forEach((label, text) -> ada.fill(form, label, text));
        ada.tick(form, "A");
        room.tap(ada, room.submit(ada), "Save");

        room.tap(ada, room.ask(ada, room.channel, "/quiz forget me"), "Keep it");
        assertThat(tablesThatName(ada)).hasSizeGreaterThan(10);
        assertThat(room.tap(ada, room.ask(ada, room.channel, "/quiz forget me"), "Erase my data")
                        .text())
                .contains("holds nothing");
        assertThat(tablesThatName(ada)).isEmpty();

        assertThat(room.answerRight(ada, post).text()).contains("first answer is final");
        assertThat(room.say(room.ben, "/quiz leaderboard")).contains("rank 1 of 1");
        assertThat(room.say(room.ben, "/quiz owls")).contains("Hoo?");
        assertThat(room.say(ada, "/quiz pause")).contains("Ask a workspace admin");

        Message tuesday = room.postOf("2027-01-05");
        int marks = room.sql(handle -> handle.select("select count(*) from spent_tries")
                .mapTo(Integer.class)
                .one());
        assertThat(marks).isZero();
        assertThat(room.answerRight(ada, post).text()).contains("counts as practice");
        assertThat(room.answerRight(ada, tuesday).text()).contains("1 point");
    }
}
