package dev.studyhall.core.answer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.View;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AnsweringTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    @Test
    void theBreakdownIsPrivateAndMarksEveryOptionInWords() {
        Message post = room.openWithPost(TestBanks.of(3, 2));
        List<String> right = TestBanks.right(post);
        List<String> wrong = TestBanks.wrong(post);

        Surface breakdown = room.answer(room.ben, post, List.of(right.get(0), wrong.get(0)));

        assertThat(breakdown).isInstanceOf(View.class);
        assertThat(breakdown.text())
                .contains(
                        "The answer is " + right.get(0) + " and " + right.get(1),
                        "❌ " + wrong.get(0) + " wrongly picked\n👉 " + right.get(1) + " missed\n✅ " + right.get(0)
                                + " right\n",
                        right.get(0) + " · Right, and you picked it",
                        right.get(1) + " · Right, but you did not pick it",
                        wrong.get(0) + " · Wrong, and you picked it",
                        wrong.get(1) + " · Wrong\n",
                        "SECRET reason 4",
                        "SECRET explanation",
                        "SECRET trap",
                        "SECRET page",
                        "Checked 25 Dec 2026");
        assertThat(room.cy.sees(room.channel)).extracting(Message::text).containsExactly(post.text());
    }

    @Test
    void thePadOpensWithTheTappedLetterTicked() {
        Message post = room.openWithPost(TestBanks.of(3, 2));
        Surface pad = room.tap(room.ben, post, "C");

        assertThat(post.text()).contains("Choose TWO");
        assertThat(pad.blocks().findValue("initial_options").findValuesAsText("value"))
                .containsExactly("C");
        assertThat(room.storedAnswers()).isZero();
    }

    @Test
    void eachMemberIsGradedOnTheirOwnTicks() {
        Message post = room.openWithPost(TestBanks.of(3, 2));
        room.ben.tick(room.tap(room.ben, post, "A"), TestBanks.right(post).toArray(String[]::new));

        assertThat(room.answerWrong(room.cy, post).text()).contains("Not this time");
        room.ben.submit();

        assertThat(room.inFrontOf(room.ben).text()).contains("✅ Correct");
    }

    @Test
    void tickingEverythingIsRefusedAndRevealsNothing() {
        Message post = room.openWithPost(TestBanks.of(3, 2));

        View pad = (View) room.submit(room.ben, room.tap(room.ben, post, "A"), List.of("A", "B", "C", "D", "E"));

        assertThat(pad.errors().values())
                .containsExactly("You ticked 5, and it takes 2. Nothing was counted, so try again.");
        assertThat(pad.json().toString()).doesNotContain("SECRET");
        assertThat(room.submit(room.ben, pad, TestBanks.right(post)).text()).contains("✅ Correct", "1 point");
    }

    @Test
    void twentySimultaneousTapsMakeOneAnswer() throws Exception {
        Message post = room.openWithPost(TestBanks.of(3, 1));
        room.slack.faults().expireTriggers(20);

        room.together(
                IntStream.range(0, 20).boxed().toList(),
                20,
                i -> room.ben.click(post, Character.toString('A' + i % 4)));

        assertThat(room.storedAnswers()).isEqualTo(1);
        List<Message> replies = room.ben.ephemerals(room.channel);
        assertThat(replies)
                .hasSize(20)
                .filteredOn(reply -> !reply.text().contains("the first answer stands"))
                .hasSize(1);
        assertThat(replies.stream()
                        .map(reply -> reply.text().lines().skip(1).findFirst())
                        .distinct())
                .hasSize(1);
    }

    @Test
    void twoThousandAnswersAddUpExactlyAndNoMessageGrowsWithThem() throws Exception {
        Message post = room.openWithPost(TestBanks.of(3, 1));
        List<Person> crowd = room.crowd(2_000);
        Set<Person> knowing = Set.copyOf(crowd.subList(0, 1_500));
        String right = TestBanks.right(post).get(0);
        String wrong = TestBanks.wrong(post).get(0);

        room.together(crowd, 8, person -> person.click(post, knowing.contains(person) ? right : wrong));
        Message next = room.postOf("2027-01-05");
        room.runTo("2027-01-11T09:30");

        assertThat(room.storedAnswers()).isEqualTo(2_000);
        assertThat(crowd)
                .allMatch(person -> person.modal().isPresent()
                        || !person.ephemerals(room.channel).isEmpty());
        Message closing = room.channel.thread(post).get(0);
        assertThat(closing.text())
                .contains("2,000 members answered, and 75% got it right", "🟦⬜⬜⬜⬜  25%  " + wrong + " · Wrong");
        assertThat(next.text()).contains("2,000 answered the last one");
        assertThat(room.weeklyPosts().get(0).text())
                .contains("2,000 members gave 2,000 answers", "and 1,490 others on the same score");
        assertThat(List.of(closing, room.posts().get(0), room.weeklyPosts().get(0)))
                .allMatch(message -> message.text().length() < 1_000 && message.edits() == 0);
    }

    @Test
    void whenTheModalCannotOpenThePadAndTheBreakdownComeAsEphemerals() {
        Message post = room.openWithPost(TestBanks.of(3, 2));
        room.slack.faults().expireTriggers(1);

        Surface pad = room.tap(room.ben, post, "A");
        Surface hinted = room.submit(room.ben, pad, List.of("B"));
        assertThat(hinted.text()).contains("You ticked 1, and it takes 2").doesNotContain("SECRET");
        Surface breakdown = room.submit(room.ben, hinted, TestBanks.right(post));

        assertThat(breakdown.text()).contains("✅ Correct", "1 point");
        assertThat(room.ben.ephemerals(room.channel)).hasSize(1);
        assertThat(room.posts().get(0).edits()).isZero();
    }

    @Test
    void whileModalsAreRateLimitedBreakdownsGoStraightToEphemerals() {
        Message post = room.openWithPost(TestBanks.of(3, 1));
        room.slack.faults().rateLimit("views.open", 1, Duration.ofSeconds(30));

        assertThat(room.answerRight(room.ben, post)).isInstanceOf(Message.class);
        assertThat(room.answerRight(room.cy, post)).isInstanceOf(Message.class);
        room.runTo("2027-01-04T09:31");
        assertThat(room.answerRight(room.dee, post)).isInstanceOf(View.class);
    }

    @Test
    void withNoOtherWayTheBreakdownComesAsADirectMessage() {
        Message post = room.openWithPost(TestBanks.of(3, 1));
        room.slack.faults().expireTriggers(1);
        room.slack.faults().serverError("response_url", 1, 500, false);

        room.ben.click(post, TestBanks.right(post).get(0));
        room.bot.awaitReplies();

        assertThat(Classroom.last(room.ben.directMessages()).text()).contains("✅ Correct");
    }

    @Test
    void aSubmitWithoutItsTicksAsksAgain() {
        Message post = room.openWithPost(TestBanks.of(3, 2));
        room.slack.faults().expireTriggers(1);

        room.ben.clickAltered(room.tap(room.ben, post, "A"), "Submit", payload -> payload.remove("state"));

        assertThat(room.inFrontOf(room.ben).text()).contains("You ticked none");
        assertThat(room.storedAnswers()).isZero();
    }

    @Test
    void confirmFirstTurnsATapIntoAChoiceThatCanBeChanged() {
        Message post = room.openWithPost(TestBanks.of(3, 1));
        room.tap(room.ben, room.ask(room.ben, room.channel, "/quiz settings"), "Turn on");

        Surface pad = room.tap(room.ben, post, TestBanks.wrong(post).get(0));

        assertThat(room.storedAnswers()).isZero();
        assertThat(room.submit(room.ben, pad, TestBanks.right(post)).text()).contains("✅ Correct", "1 point");
    }

    @Test
    void moreThanTenOptionsComeInGroups() {
        Message post = room.openWithPost(TestBanks.of(TestBanks.question(1, 12, 25)));

        assertThat(post.buttons()).hasSize(25);
        assertThat(room.answerRight(room.ben, post).text()).contains("✅ Correct");
    }

    @Test
    void aPadSubmittedAfterClosingCountsAsPractice() {
        Message post = room.openWithPost(TestBanks.of(3, 2));
        Surface pad = room.tap(room.ben, post, "A");
        room.runTo("2027-01-05T09:00");

        assertThat(room.submit(room.ben, pad, TestBanks.right(post)).text()).contains("counts as practice");
        assertThat(room.say(room.ben, "/quiz leaderboard")).contains("No ranked answers yet");
    }

    @Test
    void anyPastBreakdownReopensAfterARestart() {
        Message post = room.openWithPost(TestBanks.of(20, 1));
        room.answerWrong(room.ben, post);
        Surface question = room.ask(room.ben, room.channel, "/quiz pmle");
        int first = TestBanks.number(question);
        for (int i = 0; i < 11; i++) {
            question = room.tap(room.ben, room.answerRight(room.ben, question), "Next");
        }
        room.runTo("2027-01-04T18:00");
        room.restart();

        assertThat(room.tap(room.ben, post, "A").text()).contains("Not this time", "SECRET explanation");
        Surface older = room.tap(room.ben, room.ask(room.ben, room.channel, "/quiz history"), "Older");
        assertThat(older.buttons()).containsExactly("Open", "Open", "Newer", "Misses only");
        assertThat(room.tap(room.ben, older, "Open").text()).contains("✅ Correct", "Stem number " + first + "?");
    }

    @Test
    void whenAnAnswerCannotBeStoredTheMemberIsToldAndCanTryAgain() {
        Message post = room.openWithPost(TestBanks.of(3, 2));
        Surface pad = room.tap(room.ben, post, "A");
        room.slack.faults().expireTriggers(1);
        Surface ephemeralPad = room.tap(room.cy, post, "A");
        room.sql(handle -> handle.execute("alter table answers add constraint broken check (false)"));

        assertThat(room.submit(room.ben, pad, TestBanks.right(post)).text())
                .contains("not saved", "try again")
                .doesNotContain("SECRET");
        assertThat(room.submit(room.cy, ephemeralPad, TestBanks.right(post)).text())
                .contains("not saved", "try again");

        room.sql(handle -> handle.execute("alter table answers drop constraint broken"));
        room.ben.closeModal();
        room.ben.submit();
        assertThat(room.inFrontOf(room.ben).text()).contains("✅ Correct", "1 point");
    }

    @Test
    void anAlteredPayloadChangesNothingAndSaysSo() {
        Message post = room.openWithPost(TestBanks.of(3, 1));
        Channel secret = room.slack.addPrivateChannel("secret", room.ada);
        secret.inviteBot();
        room.ask(room.ada, secret, "/quiz setup pmle");
        room.ask(room.ada, secret, "/quiz now");
        String othersPost =
                room.posts(secret).get(0).blocks().findValue("value").asText();
        String othersPractice = room.ask(room.cy, room.channel, "/quiz pmle")
                .blocks()
                .findValue("value")
                .asText();

        List<List<String>> edits = List.of(
                List.of("value", othersPost),
                List.of("value", othersPractice),
                List.of("value", UUID.randomUUID().toString()),
                List.of("value", "'; drop table answers; --"),
                List.of("value", ""),
                List.of("action_id", "answer:Z"),
                List.of("action_id", "answer"),
                List.of("action_id", "retired_button"),
                List.of("action_id", "breakdown:1"),
                List.of("action_id", "closing:1"),
                List.of("action_id", "next"));
        for (List<String> edit : edits) {
            room.ben.reload();
            room.ben.clickAltered(
                    post, "A", payload -> ((ObjectNode) payload.at("/actions/0")).put(edit.get(0), edit.get(1)));
            assertThat(room.inFrontOf(room.ben).text())
                    .as("%s", edit)
                    .contains("no longer works", "nothing was changed");
        }
        assertThat(room.storedAnswers()).isZero();
    }

    @Test
    void aGuestFromAnotherOrganisationCountsInTheInstallationsWorkspace() {
        Message post = room.openWithPost(TestBanks.of(3, 1));

        room.ben.clickAltered(post, TestBanks.right(post).get(0), payload -> {
            ((ObjectNode) payload.get("user")).put("team_id", "TOTHER");
            ((ObjectNode) payload.get("team")).put("id", "TOTHER");
        });

        assertThat(room.say(room.ada, "/quiz leaderboard workspace"))
                .contains(Classroom.mention(room.ben) + "  1 point");
    }
}
