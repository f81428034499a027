package dev.studyhall.features.ask;

import static dev.studyhall.scenario.Classroom.last;
import static dev.studyhall.scenario.Classroom.mention;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.features.live.Game;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AskTest {
    private static final String ASK = "Ask the group";
    private static final String LINK = "Your group has a thread";

    @RegisterExtension
    final Classroom room = new Classroom();

    private final Person ben = room.ben;
    private final Person cy = room.cy;

    private String ask(Person member, Surface breakdown, String line) {
        member.fill(room.tap(member, breakdown, ASK), "What would you like to ask?", line);
        String reply = room.submit(member).text();
        room.clock.runTo(room.clock.instant().plusSeconds(5), room.bot);
        return reply;
    }

    private Surface practise(Person member) {
        return room.answerWrong(member, room.ask(member, room.channel, "/quiz pmle"));
    }

    private static String linkTo(Message message) {
        return "/archives/" + message.channelId() + "/p" + message.ts().replace(".", "");
    }

    @Test
    void aLineAboutAnOpenPostFollowsItsClosingReplyAndIsListedWeekly() {
        Message post = room.openWithPost(TestBanks.of(12, 1));
        assertThat(ask(ben, room.answerWrong(ben, post), "Why is it not <!channel> *B*?"))
                .contains("once it closes");
        room.runTo("2027-01-05T08:59");
        assertThat(room.channel.thread(post)).isEmpty();
        assertThat(room.answerRight(cy, post).text()).doesNotContain(LINK);

        room.runTo("2027-01-05T09:01");

        assertThat(room.channel.thread(post))
                .extracting(Message::text)
                .satisfiesExactly(
                        closing -> assertThat(closing).contains("has closed"),
                        line -> assertThat(line)
                                .contains(mention(ben) + " asks", "Why is it not <!channel> *B*?")
                                .doesNotContain("picked", "order"));
        assertThat(cy.notifications()).isEmpty();
        assertThat(room.answerRight(room.dee, post).blocks().toString()).contains(LINK, linkTo(post));
        assertThat(room.tap(cy, post, "A").text()).contains(LINK);
        room.runTo("2027-01-11T10:00");
        assertThat(last(room.weeklyPosts()).blocks().toString())
                .contains("What members asked about", linkTo(post))
                .doesNotContain("Why is it not");
        room.runTo("2027-01-18T10:00");
        assertThat(last(room.weeklyPosts()).text()).doesNotContain("asked about");
    }

    @Test
    void aPracticeQuestionGetsOneThreadThatOthersCanTryFirst() {
        Game.setUp(room, TestBanks.of(1, 1));
        ask(ben, practise(ben), "Why?");
        ask(ben, room.tap(ben, room.ask(ben, room.channel, "/quiz history"), "Open"), "Why?");
        Message start = last(room.channel.messages());
        assertThat(start.text()).contains("Stem number 1").doesNotContain("SECRET", "✅", "Why?", "<@");

        Surface own = room.tap(cy, start, "Try it first");
        String theirs = TestBanks.right(own).get(0);
        String here = TestBanks.right(start).get(0);
        assertThat(theirs).as("The seed shuffles them apart").isNotEqualTo(here);
        ask(cy, room.answerRight(cy, own), "And why " + theirs + "?");

        assertThat(room.channel.messages()).hasSize(1);
        assertThat(room.channel.thread(start)).hasSize(2);
        assertThat(last(room.channel.thread(start)).text()).contains("their " + theirs + " is " + here + " here");
        assertThat(practise(room.ada).blocks().toString()).contains(linkTo(start));
        assertThat(practise(room.slack.addPerson("outsider", Classroom.LONDON), room.slack.addChannel("other"))
                        .text())
                .doesNotContain(LINK);
    }

    private Surface practise(Person member, Channel in) {
        in.add(member);
        return room.answerWrong(member, room.ask(member, in, "/quiz pmle"));
    }

    @Test
    void aLineWaitsWhileItsQuestionIsOpenInAnotherChannel() {
        Game.setUp(room, TestBanks.of(1, 1));
        Surface breakdown = practise(ben);
        Channel other = room.slack.addChannel("other", cy);
        room.ask(cy, other, "/quiz setup pmle 09:00 tuesday");
        room.ask(cy, other, "/quiz now");
        room.ask(cy, other, "/quiz pause");

        ask(ben, breakdown, "It must be C");
        room.runTo("2027-01-05T08:59");
        assertThat(room.channel.messages()).isEmpty();
        room.runTo("2027-01-05T09:00:05");

        assertThat(room.channel.thread(last(room.channel.messages()))).hasSize(1);
    }

    @Test
    void aMemberOfSeveralChannelsChoosesAndOneOfNoneIsTold() {
        Game.setUp(room, TestBanks.of(3, 1));
        Channel other = room.slack.addChannel("other", ben);
        room.ask(ben, other, "/quiz setup pmle 09:00 sunday");
        Surface choice = room.tap(ben, practise(ben), ASK);
        assertThat(choice.buttons()).containsExactly("Ask here", "Ask here");
        assertThat(room.tap(ben, choice, "Ask here").text()).contains("under your name", room.channel.id());

        Person outsider = room.slack.addPerson("outsider", Classroom.LONDON);
        assertThat(room.tap(outsider, practise(outsider, room.slack.addChannel("general")), ASK)
                        .text())
                .contains("no channel that studies PMLE");
    }

    @Test
    void itIsLimitedAndOrganisersCanSwitchItOff() {
        Message post = room.openWithPost(TestBanks.of(12, 1));
        ask(cy, room.answerWrong(cy, post), "Still waiting");
        IntStream.range(0, 3).forEach(i -> ask(ben, practise(ben), "Number " + i));
        assertThat(room.tap(ben, practise(ben), ASK).text()).contains("3 times a day");
        assertThat(room.say(ben, "/quiz ask off")).contains("Only this channel's organisers");

        room.say(room.ada, "/quiz ask off");
        room.runTo("2027-01-05T10:00");

        assertThat(room.tap(ben, practise(ben), ASK).text()).contains("switched Ask the group off");
        assertThat(room.channel.thread(post)).hasSize(1);
        assertThat(last(cy.directMessages()).text()).contains("could not post", "Still waiting");
        room.say(room.ada, "/quiz ask on");
        assertThat(ask(ben, practise(ben), "A new day")).contains("I am posting");
    }

    @Test
    void aLineWhoseThreadWasDeletedGoesBackAndTheNextStartsAnother() {
        Message post = room.openWithPost(TestBanks.of(12, 1));
        room.answerWrong(ben, post);
        room.runTo("2027-01-05T10:00");
        room.channel.delete(post);

        ask(ben, room.tap(ben, room.ask(ben, room.channel, "/quiz history"), "Open"), "Is it C?");
        assertThat(room.channel.messages()).noneMatch(message -> message.text().contains("Is it C?"));
        assertThat(last(ben.directMessages()).text()).contains("could not post", "Is it C?");

        ask(ben, room.tap(ben, room.ask(ben, room.channel, "/quiz history"), "Open"), "Is it C?");
        assertThat(last(room.channel.thread(last(room.channel.messages()))).text())
                .contains("Is it C?");
    }

    @Test
    void aCorrectionMarksTheThreadAndAVoidedKeyTakesItsLinkAway() {
        Game.setUp(room, TestBanks.of(1, 1));
        Person admin = room.admin();
        ask(ben, practise(ben), "Why?");

        room.rekey(admin, 1, "Flawed plan 2");
        room.bot.settle();
        assertThat(last(room.channel.messages()).text()).contains("has been corrected");
        assertThat(practise(room.ada).text()).contains(LINK);

        Surface found = room.tap(admin, room.ask(admin, room.channel, "/quiz edit q1"), "Open");
        room.tap(admin, room.tap(admin, found, "Withdraw"), "Withdraw and void them");
        room.bot.settle();

        assertThat(last(room.channel.messages()).text()).contains("Do not rely");
        assertThat(room.tap(room.ada, room.ask(room.ada, room.channel, "/quiz history"), "Open")
                        .text())
                .doesNotContain(LINK, ASK);
    }

    @Test
    void anErasureRemovesPostedLinesAndStopsWaitingOnes() {
        Message post = room.openWithPost(TestBanks.of(12, 1));
        ask(ben, practise(ben), "Posted");
        Message start = last(room.channel.messages());
        ask(ben, room.answerWrong(ben, post), "Waiting");
        room.restart();

        room.tap(ben, room.ask(ben, room.channel, "/quiz forget me"), "Erase my data");
        room.runTo("2027-01-05T10:00");

        assertThat(room.channel.thread(start))
                .singleElement()
                .satisfies(line ->
                        assertThat(line.text()).contains("erased their data").doesNotContain("Posted", "<@"));
        assertThat(room.channel.thread(post)).hasSize(1);
        assertThat(ben.directMessages()).isEmpty();
        assertThat(room.tablesThatName(ben)).isEmpty();
    }
}
