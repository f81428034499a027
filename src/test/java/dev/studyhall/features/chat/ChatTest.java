package dev.studyhall.features.chat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.platform.slack.Manifest;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ChatTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private Message write(Person person, String text) {
        person.say(person.botChat(), text);
        room.bot.awaitReplies();
        return Classroom.last(person.directMessages());
    }

    @ParameterizedTest
    @EnumSource(Classroom.Transport.class)
    void aCommandWorksWithoutTheSlashAndWhyNotGivesAReason(Classroom.Transport transport) {
        room.open(transport, TestBanks.of(5, 1));
        assertThat(write(room.ben, "why not C?").text()).contains("Answer a question first");
        Message question = write(room.ben, "PMLE");
        String wrong = TestBanks.letters(question, "Flawed plan 2").get(0);
        room.ben.click(question, TestBanks.right(question).get(0));
        assertThat(write(room.ben, "Why not " + wrong.toLowerCase(Locale.ROOT) + "?")
                        .text())
                .contains("Wrong", "SECRET reason 2")
                .doesNotContain("reason 1");
        assertThat(write(room.ben, "why not Q").text()).contains("from A to D");
        assertThat(write(room.ben, "quiz history.").text()).contains("Your answers");
        assertThat(write(room.ben, "Should I book my exam?").text()).contains("Not yet");
        assertThat(room.tap(room.ben, write(room.ben, "import"), "Open the form")
                        .text())
                .contains("paste");
    }

    @Test
    void whyNotKeepsTheKeyOfAQuestionThatHasOpened() {
        room.open(TestBanks.of(1, 1));
        room.answerWrong(room.ben, room.form(room.ben, "/quiz pmle"));
        room.say(room.ada, "/quiz setup pmle 09:00 weekdays");
        room.postOf("2027-01-04");
        assertThat(write(room.ben, "why not A").text())
                .contains("open in a channel")
                .doesNotContain("SECRET");
    }

    @Test
    void anythingElseGetsButtonsOnceAndIsNotStored() {
        room.open(TestBanks.of(5, 1));
        assertThat(write(room.ben, "good morning zebra").buttons()).contains("Start today's set", "Help");
        assertThat(write(room.ben, "zebra ".repeat(5_000)).buttons()).contains("Help");
        room.restart();
        Classroom.last(room.slack.events()).deliver();
        room.bot.awaitReplies();
        assertThat(room.ben.directMessages()).hasSize(4);
        assertThat(room.tablesThatName(room.ben)).isEmpty();
        assertThat(room.count("seen_events t where cast(t as text) like '%zebra%'"))
                .isZero();
    }

    @Test
    void aChannelsCommandAsksWhichChannelAndKeepsItsRights() {
        room.openWithPost(TestBanks.of(5, 1));
        assertThat(write(room.ada, "Stop!").buttons()).contains("My reminders");
        Surface which = room.tap(room.ada, Classroom.last(room.ada.directMessages()), "A channel's questions");
        assertThat(room.count("groups where state = 'RUNNING'")).isEqualTo(1);
        assertThat(room.tap(room.ben, write(room.ben, "pause until friday"), "This one")
                        .text())
                .contains("organiser");
        room.ada.click(which, "This one");
        room.bot.awaitReplies();
        assertThat(room.count("groups where state = 'STOPPED'")).isEqualTo(1);
        assertThat(write(room.slack.addPerson("outsider", Classroom.LONDON), "status")
                        .text())
                .contains("not in one yet");
    }

    @Test
    void theEventIsAskedForOnlyWithItsScope() {
        assertThat(Manifest.of("/quiz", true, null).toString()).contains("message.im", "im:history");
        assertThat(Manifest.of("/quiz", false, null).toString()).doesNotContain("message.im");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
    <@U1> today please|today
    /quiz pmle 3.2|pmle 3.2
    Stop reminders.|remind off
    show me my mistakes|history misses
    Cheat sheet pmle|cheatsheet pmle
    30 minutes a day|today 30
    My exam is on 25 January|goal 25 January
    show|show
    ?|?
    """)
    void everydayWordsAreCommands(String typed, String command) {
        assertThat(PlainRequests.asCommand(typed)).isEqualTo(command);
    }

    @Test
    void whyNotFollowsABreakdownThatWasReopened() {
        room.open(TestBanks.of(5, 1));
        Surface first = room.answerWrong(room.ben, room.form(room.ben, "/quiz pmle"));
        room.answerRight(room.ben, room.form(room.ben, "/quiz pmle"));
        room.tap(room.ben, room.form(room.ben, "/quiz history misses"), "Open");
        assertThat(TestBanks.number(write(room.ben, "why not A"))).isEqualTo(TestBanks.number(first));
        Surface third = room.answerRight(room.ben, room.form(room.ben, "/quiz pmle"));
        assertThat(TestBanks.number(write(room.ben, "why not A"))).isEqualTo(TestBanks.number(third));
    }
}
