package dev.studyhall.features.daily;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.core.question.Bank;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.View;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SetupTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private View form(Person person) {
        person.type(room.channel, "/quiz setup");
        return (View) room.inFrontOf(person);
    }

    @Test
    void theZoneComesFromTheOrganisersProfileAndTheBotJoinsByItself() {
        room.open(TestBanks.of(5, 1));
        room.ada.moveTo(ZoneId.of("Asia/Kolkata"));

        assertThat(room.say(room.ada, "/quiz  SETUP  Mon-Fri 5pm PMLE")).contains("weekdays at 17:00 (Asia/Kolkata)");
        room.runTo("2027-01-04T12:00");

        assertThat(room.posts()).extracting(Message::postedAt).containsExactly(Classroom.at("2027-01-04T11:30:01"));
    }

    @Test
    void theFormSetsEverything() {
        room.open(TestBanks.of(9, 1));
        View form = form(room.ada);
        room.ada.fill(form, "Time", "10:15");
        room.ada.fill(form, "Days", "Monday", "Thursday");
        room.ada.fill(form, "Questions a day", "2");
        room.ada.fill(form, "Exam date", "2027-02-01");
        room.ada.fill(form, "Organisers", room.ben.id());
        room.ada.fill(form, "Time zone", "CST");
        room.ada.submit();
        assertThat(room.ada.modal().orElseThrow().errors().get("zone")).contains("America/Chicago", "Asia/Shanghai");

        room.ada.fill(form, "Time zone", "london");
        room.ada.submit();

        assertThat(room.inFrontOf(room.ada).text())
                .contains(
                        "2 questions, Mon, Thu at 10:15 (Europe/London)",
                        Classroom.mention(room.ada) + " and " + Classroom.mention(room.ben));
        room.runTo("2027-01-07T11:00");
        assertThat(room.posts()).hasSize(4);
        assertThat(room.posts().get(3).text()).contains("question 2 of 2", "25 days to the exam");
        assertThat(room.say(room.ben, "/quiz pause")).contains("Paused");
        assertThat(form(room.ben).blocks().toString()).contains("10:15", "2027-02-01");
    }

    @Test
    void anotherExamDropsTheExamDateAndFocusAndSaysSo() {
        Bank pmle = TestBanks.of(5, 1).get(0);
        room.openWithPost(List.of(pmle, new Bank(pmle.exam().with("net", "Networks", List.of()), pmle.questions())));
        room.ada.fill(form(room.ada), "Exam date", "2027-02-01");
        room.submit(room.ada);
        room.say(room.ada, "/quiz focus serving");
        assertThat(room.say(room.ada, "/quiz setup pmle 10:00"))
                .contains("Exam date: Mon 1 Feb")
                .doesNotContain("⚠️");

        assertThat(room.say(room.ada, "/quiz setup net"))
                .contains(
                        "The exam date, Mon 1 Feb 2027, was for PMLE, so I removed it",
                        "The focus was on a PMLE topic");
    }

    @Test
    void theFormRefusesAPastDateUnlessItIsTheOneAlreadySet() {
        room.open(TestBanks.of(5, 1));
        View form = form(room.ada);
        room.ada.fill(form, "Exam date", "2027-01-03");
        room.ada.submit();
        assertThat(room.ada.modal().orElseThrow().errors().get("exam_date")).contains("has already passed");
        room.ada.fill(form, "Exam date", "2027-01-04");
        assertThat(room.submit(room.ada).text()).contains("All set");

        room.runTo("2027-01-05T08:00");
        room.ada.fill(room.form(room.ada, "/quiz setup"), "Time", "10:15");
        assertThat(room.submit(room.ada).text()).contains("10:15", "which has passed");
    }

    @Test
    void aFormThatCannotOpenOffersTheTypedCommand() {
        room.open(TestBanks.of(5, 1));
        room.slack.faults().expireTriggers(1);

        assertThat(room.say(room.ada, "/quiz setup")).contains("/quiz setup pmle 09:00 weekdays");
    }

    @Test
    void aFormOpenedBeforeSomeoneElseSetTheChannelUpChangesNothing() {
        room.open(TestBanks.of(5, 1));
        form(room.ben);
        room.say(room.ada, "/quiz setup pmle 11:00");

        room.ben.submit();

        assertThat(room.inFrontOf(room.ben).text()).contains("Only this channel's organisers");
        assertThat(room.say(room.ben, "/quiz status")).contains("11:00");
    }

    @Test
    void privateChannelsNeedAnInvitationAndDirectMessagesCannotBeSetUp() {
        room.open(TestBanks.of(5, 1));
        Channel secret = room.slack.addPrivateChannel("secret", room.ada);

        assertThat(room.ask(room.ada, secret, "/quiz setup pmle").text()).contains("/invite @Studyhall");
        assertThat(room.ask(room.ada, secret, "/quiz status").text()).contains("no daily question yet");
        assertThat(room.ask(room.ada, room.slack.addDirectChat(room.ada, room.ben), "/quiz setup pmle")
                        .text())
                .contains("needs a channel");
        secret.inviteBot();
        assertThat(room.ask(room.ada, secret, "/quiz setup pmle").text()).contains("All set");
    }

    @Test
    void onlyOrganisersAndAdminsRunAChannel() {
        room.openWithPost(TestBanks.of(5, 1));
        Person admin = room.slack.addAdmin("admin", Classroom.LONDON);
        room.channel.add(admin);
        String before = room.say(room.ben, "/quiz status");

        for (String verb :
                List.of("setup", "setup 10:00", "now", "pause", "resume", "stop", "focus 1", "focus off", "season")) {
            assertThat(room.say(room.ben, "/quiz " + verb))
                    .as(verb)
                    .contains("Only this channel's organisers", Classroom.mention(room.ada));
        }
        room.ben.clickAltered(
                room.posts().get(0),
                "A",
                payload -> ((ObjectNode) payload.at("/actions/0"))
                        .put("action_id", "season:2")
                        .put("value", room.channel.id()));
        assertThat(room.inFrontOf(room.ben).text()).contains("Only this channel's organisers");

        assertThat(room.say(room.ben, "/quiz status")).isEqualTo(before);
        assertThat(room.say(admin, "/quiz pause")).contains("Paused");
    }

    @Test
    void aMistypedCommandSaysWhatToTypeAndChangesNothing() {
        room.openWithPost(TestBanks.of(5, 1));
        String before = room.say(room.ada, "/quiz status");
        Map<String, String> replies = Map.ofEntries(
                Map.entry("leaderbord month", "Did you mean /quiz leaderboard month?"),
                Map.entry("pmel hard", "Did you mean /quiz pmle hard?"),
                Map.entry("pmle setup", "Did you mean /quiz setup pmle?"),
                Map.entry("pmle servng", "Did you mean 2 (Serving models)?"),
                Map.entry("pmle models", "Type the number of 1 (Training models) or 2 (Serving models)"),
                Map.entry("aws", "an exam: pmle. For another exam, import"),
                Map.entry("set up pmle 9am", "Did you mean /quiz setup pmle 9am?"),
                Map.entry("join owls", "Did you mean /quiz team join owls?"),
                Map.entry("pmle easy hard", "Type one difficulty"),
                Map.entry("setup pmel", "Did you mean pmle?"),
                Map.entry("setup 25:00", "Type one like 09:00"),
                Map.entry("setup Europe/Londn", "Did you mean Europe/London?"),
                Map.entry("setup CST", "Which is yours"),
                Map.entry("setup 6/day", "1 to 5"),
                Map.entry("pause until 03/04", "Type 2027-03-04 or 2027-04-03"),
                Map.entry("pause until 2026-01-01", "has already passed"),
                Map.entry("pause until", "A pause starts now"),
                Map.entry("pause from 20 Jan", "A pause starts now"),
                Map.entry("pause tomorrow", "A pause starts now"),
                Map.entry("pause until after 20 Jan", "as a date"),
                Map.entry("stop tomorrow", "takes nothing after it"),
                Map.entry("focus", "Type a topic"),
                Map.entry("focus 1 until whenever", "as a date"),
                Map.entry("leaderboard year", "month, last month or all"),
                Map.entry("team join", "Which team?"),
                Map.entry("team leave", "not in a team"),
                Map.entry("exams azure", "Type pmle"),
                Map.entry("x".repeat(301), "at most 300 characters"));

        replies.forEach((typed, hint) ->
                assertThat(room.say(room.ada, "/quiz " + typed)).as(typed).contains(hint));

        assertThat(room.say(room.ada, "/quiz status")).isEqualTo(before);
        assertThat(room.channel.messages()).hasSize(1);
    }

    @Test
    void aSlowSlackDelaysTheReplyButNotTheAcknowledgement() {
        room.open(TestBanks.of(5, 1));
        room.slack.faults().latency(Duration.ofMillis(1_100));

        assertThat(room.say(room.ada, "/quiz setup pmle")).contains("All set");
    }

    @Test
    void theCommandCanHaveAnotherName() {
        room.environment.put("STUDYHALL_COMMAND", "/study");
        room.open(TestBanks.of(5, 1));

        assertThat(room.say(room.ada, "/study help setup"))
                .contains("/study setup")
                .doesNotContain("/quiz");
        assertThat(room.say(room.ada, "/study setup pmle"))
                .contains("/study now")
                .doesNotContain("/quiz");
    }
}
