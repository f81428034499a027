package dev.studyhall.features.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever members do, and in whatever order, the summaries agree with a recount from the answers. */
class SummariesTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private final Person admin = room.admin();
    private final List<Person> members = List.of(room.ben, room.cy, room.dee);
    private final List<Channel> channels =
            List.of(room.channel, room.slack.addChannel("other", room.ada, room.ben, room.cy, room.dee, admin));
    private final Map<Integer, Integer> keys = new HashMap<>();
    private Random random;

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void theyAgreeWithARecountAfterEveryChange(int seed) {
        random = new Random(seed);
        // The days cross from one block of 64 into the next.
        room.clock.jumpTo(Classroom.at("2027-02-08T08:00"));
        room.open(TestBanks.of(70, 1));
        channels.forEach(channel -> room.ask(room.ada, channel, "/quiz setup pmle 09:00 everyday"));
        room.say(admin, "/quiz team join Red");
        for (int day = 0; day < 5; day++) {
            nextDay();
        }
        List<Runnable> changes = new ArrayList<>();
        for (int round = 0; round < 2; round++) {
            changes.addAll(List.of(
                    this::nextDay,
                    this::nextDay,
                    this::nextDay,
                    this::rekey,
                    this::rekey,
                    this::voidPost,
                    this::withdraw,
                    this::answerLate,
                    this::practise,
                    this::extraQuestion,
                    this::changeTeam,
                    this::changeTeam));
        }
        changes.addAll(List.of(this::newSeason, this::erase, this::setClockBack, room::restart));
        Collections.shuffle(changes, random);

        for (Runnable change : changes) {
            change.run();
            Recount.verify(room);
        }

        nextDay();
        assertThat(room.count("point_totals")).isPositive();
        assertThat(room.count("(select distinct block from answered_days) blocks"))
                .isEqualTo(2);
    }

    private void nextDay() {
        room.runTo(LocalDate.ofInstant(room.clock.instant(), Classroom.LONDON).plusDays(1) + "T09:30");
        answerLatest();
    }

    private void answerLatest() {
        for (Person member : members) {
            channels.stream()
                    .filter(channel -> random.nextInt(5) > 0)
                    .forEach(channel -> tap(member, Classroom.last(room.posts(channel))));
        }
    }

    private void extraQuestion() {
        room.ask(room.ada, any(channels), "/quiz now");
        answerLatest();
    }

    private void answerLate() {
        tap(room.eli, any(room.posts()));
    }

    private void practise() {
        Person member = any(members);
        tap(member, room.ask(member, room.channel, "/quiz pmle"));
    }

    private void rekey() {
        int question = closedQuestion();
        int key = keys.merge(question, 1, (old, step) -> old % 3 + step);
        room.rekey(admin, question, "Flawed plan " + key);
    }

    private void voidPost() {
        Surface found = open(closedQuestion());
        room.tap(admin, room.tap(admin, found, "Void"), "Void the post");
    }

    private void withdraw() {
        Surface sure = room.tap(admin, open(closedQuestion()), "Withdraw");
        room.tap(admin, sure, "Withdraw and void them");
    }

    private void changeTeam() {
        room.say(
                any(members),
                any(List.of("/quiz team join Red", "/quiz team join Blue", "/quiz team leave", "/quiz hide")));
    }

    private void newSeason() {
        confirm(room.ada, "/quiz season");
    }

    private void erase() {
        Person member = any(members);
        confirm(member, "/quiz forget me");
        for (String table : List.of("answers", "answered_days", "answered_questions", "point_totals")) {
            assertThat(room.count(table + " where user_id = '" + member.id() + "'"))
                    .isZero();
        }
    }

    private void setClockBack() {
        Instant right = room.clock.instant();
        room.clock.jumpTo(right.minus(Duration.ofDays(4)));
        room.bot.settle();
        room.posts().forEach(post -> tap(room.ada, post));
        Recount.verify(room);
        room.clock.jumpTo(right);
    }

    private void confirm(Person person, String command) {
        Message question = room.ask(person, room.channel, command);
        room.tap(person, question, question.buttons().get(0));
    }

    /** One of the oldest that are in use and have a post with answers that count. */
    private int closedQuestion() {
        return any(room.sql(
                sql -> sql.select("""
                select cast(substr(code, 2) as integer) from posts p join questions_in(?, 'pmle') q on q.id = question_id
                where state = 'LIVE' and not voided and exists (select from answers where post_id = p.id)
                order by local_date, group_id limit 3""", room.slack.teamId()).mapTo(Integer.class).list()));
    }

    private Surface open(int question) {
        return room.tap(admin, room.ask(admin, room.channel, "/quiz edit q" + question), "Open");
    }

    private void tap(Person member, Message question) {
        room.tap(member, question, any(List.of("A", "B", "C", "D")));
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
