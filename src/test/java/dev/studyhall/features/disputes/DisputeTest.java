package dev.studyhall.features.disputes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Field report 18: a question is reported, then voided or re-keyed, and those affected are regraded and told once. */
class DisputeTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    private final Person admin = room.admin();

    private static List<String> corrections(Person person) {
        return person.directMessages().stream()
                .map(Message::text)
                .filter(text -> text.contains("A correction"))
                .toList();
    }

    private void report(Person person, Surface breakdown, String note) {
        Surface form = room.tap(person, breakdown, "Report");
        person.tick(form, "The answer is wrong");
        person.fill(form, "What should it say?", note);
        assertThat(room.submit(person).text()).contains("Thank you");
        person.reload();
        room.bot.settle();
    }

    private Surface firstCase(Person person) {
        return room.tap(person, room.ask(person, room.channel, "/quiz reports"), "Open");
    }

    private Surface rekey(Surface question, String... optionTexts) {
        Surface form = room.tap(admin, question, "Change the answer");
        admin.tick(
                form,
                Arrays.stream(optionTexts)
                        .map(text -> TestBanks.letters(form, text).get(0) + ". " + text)
                        .toArray(String[]::new));
        admin.fill(form, "Why", "The manual says so.");
        return room.submit(admin);
    }

    private Surface edit(String label, String text) {
        Surface question = room.tap(admin, room.ask(admin, room.channel, "/quiz edit q1"), "Open");
        admin.fill(room.tap(admin, question, "Edit"), label, text);
        return room.submit(admin);
    }

    @Test
    void aReKeyRegradesEverythingAndTellsEachMemberOnce() {
        Message post = room.openWithPost(TestBanks.of(1, 1));
        room.answerRight(room.ben, post);
        room.answerRight(room.ben, room.ask(room.ben, room.channel, "/quiz pmle"));
        room.answer(room.dee, post, TestBanks.letters(post, "Flawed plan 1"));
        report(
                room.cy,
                room.answer(room.cy, post, TestBanks.letters(post, "Flawed plan 2")),
                "Plan 2 is <!channel> *right*");
        room.say(room.ada, "/quiz pause");
        room.runTo("2027-01-11T10:00");
        assertThat(room.ada.directMessages())
                .filteredOn(it -> it.text().contains("needs a look"))
                .hasSize(1);
        assertThat(room.weeklyPosts().get(0).text()).contains(Classroom.mention(room.ben) + " wins");

        Surface question = firstCase(admin);
        assertThat(question.text())
                .contains("The answer is wrong", "Plan 2 is <!channel> *right*")
                .doesNotContain(room.cy.id());
        Surface preview = rekey(question, "Flawed plan 2");
        assertThat(preview.text())
                .contains("regrades 4 answers", "The manual says so.", "SECRET reason 1")
                .doesNotContain("SECRET reason 0", "SECRET reason 2", "SECRET explanation", "SECRET trap");
        assertThat(room.tap(admin, preview, "Save").text()).contains("3 members are being told");
        admin.clickStale(preview, "Save");
        room.restart();
        room.runTo("2027-01-11T10:05");

        assertThat(corrections(room.ben)).singleElement().asString().contains("The point is taken back");
        assertThat(corrections(room.dee)).singleElement().asString().contains("Your score is the same");
        assertThat(room.cy.directMessages())
                .singleElement()
                .asString()
                .contains("you were right. You have the point")
                .doesNotContain("plan");
        assertThat(room.eli.directMessages()).isEmpty();
        assertThat(room.tap(room.cy, room.cy.directMessages().get(0), "See why").text())
                .contains("✅ Correct", "answer has been corrected", "The manual says so.");
        assertThat(room.say(room.cy, "/quiz leaderboard all")).contains("You: rank 1 of 3 · 1 right of 1");
        assertThat(room.channel.thread(post))
                .singleElement()
                .asString()
                .contains(
                        "The answer is "
                                + TestBanks.letters(post, "Flawed plan 2").get(0),
                        "corrected");
        assertThat(room.weeklyPosts()).singleElement().asString().contains(Classroom.mention(room.cy) + " wins");
        assertThat(room.say(admin, "/quiz reports")).contains("No reports");
    }

    @Test
    void anOrganiserCanVoidTheirPostAndNothingMore() {
        Message monday = room.openWithPost(TestBanks.of(9, 1));
        room.answerRight(room.cy, monday);
        room.answerRight(room.ben, monday);
        Message post = room.postOf("2027-01-05");
        report(room.ben, room.answerRight(room.ben, post), "Two fit");
        room.answerRight(room.cy, room.postOf("2027-01-06"));

        Surface question = firstCase(room.ada);
        assertThat(question.buttons()).containsExactly("Dismiss", "Void");
        room.ada.clickAltered(
                question, "Dismiss", payload -> ((ObjectNode) payload.at("/actions/0")).put("action_id", "rekey"));
        assertThat(room.inFrontOf(room.ada).text()).contains("can change it");
        Surface sure = room.tap(room.ada, firstCase(room.ada), "Void");
        assertThat(room.tap(room.ada, sure, "Void the post").text())
                .contains("1 post is void", "1 member is being told");
        room.bot.settle();

        assertThat(corrections(room.ben)).singleElement().asString().contains("voided", "streak is safe");
        assertThat(room.say(room.ben, "/quiz leaderboard")).contains("1 right of 1");
        assertThat(room.say(room.cy, "/quiz leaderboard")).contains("2 right of 2", "2 days");
        assertThat(room.channel.thread(post))
                .singleElement()
                .asString()
                .contains("voided")
                .doesNotContain("SECRET", "The answer is");
        assertThat(room.tap(room.ben, post, "A").text()).contains("voided").doesNotContain("SECRET");
        assertThat(room.say(room.ben, "/quiz history")).contains("Voided");
        assertThat(room.say(room.ada, "/quiz reports")).contains("No reports");
        assertThat(room.say(admin, "/quiz reports")).contains("1 question to look at");
    }

    @Test
    void nobodyElseCanOpenOrVoidIt() {
        Message post = room.openWithPost(TestBanks.of(3, 1));
        Channel other = room.slack.addChannel("other", room.eli);
        room.ask(room.eli, other, "/quiz setup pmle");
        Surface breakdown = room.answerRight(room.eli, post);
        assertThat(breakdown.buttons()).contains("Report").doesNotContain("Edit");
        report(room.ben, room.answerRight(room.ben, post), "No");
        room.eli.clickAltered(
                breakdown, "Report", payload -> ((ObjectNode) payload.at("/actions/0")).put("action_id", "void_sure"));
        assertThat(room.inFrontOf(room.eli).text()).contains("Only that channel's organisers");
        assertThat(room.say(room.eli, "/quiz reports")).contains("No reports");
        assertThat(room.say(room.ben, "/quiz leaderboard")).contains("1 right of 1");
    }

    @Test
    void aReportGivesNothingAwayToAnOrganiserWhoCanStillAnswer() {
        Message post = room.openWithPost(TestBanks.of(3, 1));
        report(room.ben, room.answerRight(room.ben, post), "SECRET note");

        assertThat(room.say(room.ada, "/quiz reports"))
                .contains("Open in a channel")
                .doesNotContain("is wrong");
        assertThat(firstCase(room.ada).text()).contains("Answer it there first").doesNotContain("SECRET", "Right");
        assertThat(firstCase(admin).buttons()).containsExactly("Void");
        assertThat(room.ada.directMessages().toString()).doesNotContain("SECRET", "is wrong");
        room.answerRight(room.ada, post);
        assertThat(firstCase(room.ada).text()).contains("SECRET note", "Right");
    }

    @Test
    void anOpenPostIsVoidedWhenItsOptionsChangeAndNotWhenItsStemDoes() {
        Message post = room.openWithPost(TestBanks.of(1, 1));
        room.answerRight(admin, post);
        room.tap(admin, edit("Question", "Stem number 1, tidied?"), "Save");
        assertThat(room.answerRight(room.ben, post).text()).contains("✅ Correct", "1 point", "reworded");

        Surface preview = edit("Option C", "Flawed plan nine");
        assertThat(preview.text()).contains("Saving voids 1 post and 2 answers");
        room.tap(admin, preview, "Save");
        room.bot.settle();

        Surface voided = room.tap(room.cy, post, "A");
        assertThat(voided.text()).contains("voided");
        assertThat(room.storedAnswers()).isEqualTo(2);
        assertThat(room.tap(room.cy, voided, "Try the new version").text()).contains("tidied", "Flawed plan nine");
        assertThat(corrections(room.ben)).hasSize(1);
        assertThat(room.posts().get(0).blocks()).isEqualTo(post.blocks());
    }

    @Test
    void aReKeyAfterATypoWasMendedStillRegradesAndTakesNoLetters() {
        Message post = room.openWithPost(TestBanks.of(1, 1));
        room.answer(room.cy, post, TestBanks.letters(post, "Flawed plan 2"));
        room.answerRight(admin, post);
        room.tap(admin, edit("Question", "Stem number 1, tidied?"), "Save");
        assertThat(edit("The idea behind it", "Option B is correct").text()).contains("would point at the wrong one");

        Surface preview =
                rekey(room.tap(admin, room.ask(admin, room.channel, "/quiz edit q1"), "Open"), "Flawed plan 2");
        assertThat(room.tap(admin, preview, "Save").text()).doesNotContain("void");
        assertThat(room.say(room.cy, "/quiz leaderboard")).contains("rank 1 of 2 · 1 right of 1");
    }

    @Test
    void aKeyOfAnotherSizeVoidsThePostInsteadOfFailingEveryone() {
        Message post = room.openWithPost(TestBanks.of(1, 1));
        report(admin, room.answerRight(admin, post), "Two fit");
        Surface preview = rekey(firstCase(admin), "Sound plan 0", "Flawed plan 1");

        assertThat(preview.text()).contains("Choose TWO", "voids 1 post and 1 answer");
        assertThat(room.tap(admin, preview, "Save").text()).contains("1 post is void");
    }

    @Test
    void aWithdrawnQuestionKeepsItsPointsUnlessTheyAreVoidedAndCanBeRestored() {
        Message post = room.openWithPost(TestBanks.of(1, 1));
        report(room.ben, room.answerRight(room.ben, post), "Old");
        room.say(room.ada, "/quiz pause");
        room.runTo("2027-01-05T10:00");

        room.tap(admin, room.tap(admin, firstCase(admin), "Withdraw"), "Withdraw");
        room.bot.settle();
        assertThat(room.say(room.ben, "/quiz leaderboard")).contains("1 right of 1");
        assertThat(room.ben.directMessages()).singleElement().asString().contains("has been withdrawn");
        assertThat(room.channel.thread(post).get(0).text()).contains("Do not rely");
        assertThat(room.say(room.ada, "/quiz status")).contains("bank is empty");

        room.tap(admin, room.tap(admin, room.ask(admin, room.channel, "/quiz edit stem NUMBER"), "Open"), "Restore");
        assertThat(room.say(room.ben, "/quiz pmle")).contains("Stem number 1");
        room.answerRight(room.cy, room.ask(room.cy, room.channel, "/quiz pmle"));
        Surface question = room.tap(admin, room.ask(admin, room.channel, "/quiz edit q1"), "Open");
        room.tap(admin, room.tap(admin, question, "Withdraw"), "Withdraw and void them");
        assertThat(room.say(room.cy, "/quiz history")).contains("Voided").doesNotContain("Correct");
        assertThat(room.say(room.ben, "/quiz leaderboard")).doesNotContain("1 right of 1");
    }

    @Test
    void anAnswerThatMostMembersAgreeAgainstJoinsTheQueueOnce() {
        Message post = room.openWithPost(TestBanks.of(5, 1));
        room.crowd(11).forEach(member -> room.answer(member, post, TestBanks.letters(post, "Flawed plan 3")));
        room.runTo("2027-01-05T10:00");

        assertThat(room.ada.directMessages())
                .filteredOn(it -> it.text().contains("needs a look"))
                .hasSize(1);
        Surface question = firstCase(admin);
        assertThat(question.text())
                .contains(
                        "point to another key",
                        "Of 11 first answers, 0 were the keyed one and 11 were “Flawed plan 3”");
        room.tap(admin, question, "Dismiss");
        room.runTo("2027-01-06T10:00");
        assertThat(room.say(admin, "/quiz reports")).contains("No reports");
        assertThat(room.channel.thread(post).get(0).text())
                .contains("The answer is " + TestBanks.right(post).get(0));
    }

    @Test
    void theWorkspacesVersionOutlivesARestartAndIsFlaggedWhenAReleaseChangesTheKey() {
        Question first = TestBanks.question(1, 1, 4);
        room.open(TestBanks.of(first));
        room.tap(admin, edit("Question", "Stem number 1, ours?"), "Save");
        room.stop();
        room.start(TestBanks.of(first.withOptions(first.options().stream()
                .map(it -> new Option(it.id(), it.text(), it.id().equals("opt2"), it.why()))
                .toList())));

        assertThat(room.say(room.ben, "/quiz pmle")).contains("ours?");
        assertThat(room.say(admin, "/quiz reports")).contains("built-in version has since been re-keyed");
    }

    @Test
    void answersGivenWhileTheKeyChangesAreGradedByTheNewKeyOrCorrected() throws Exception {
        Message post = room.openWithPost(TestBanks.of(1, 1));
        report(admin, room.answerRight(admin, post), "No");
        Surface preview = rekey(firstCase(admin), "Flawed plan 2");
        List<Person> crowd = room.crowd(60);
        List<Person> everyone = new ArrayList<>(crowd);
        everyone.add(10, admin);
        String letter = TestBanks.right(post).get(0);

        room.together(
                everyone,
                6,
                person -> person.equals(admin) ? admin.click(preview, "Save") : person.click(post, letter));
        room.bot.settle();

        assertThat(crowd)
                .allSatisfy(member -> assertThat(corrections(member))
                        .hasSize(member.modal().orElseThrow().text().contains("✅ Correct") ? 1 : 0));
    }

    @Test
    void organisersAreWarnedOnceAWeekBeforeTheQuestionsRunOut() {
        room.openWithPost(TestBanks.of(8, 1));
        assertThat(room.say(room.ben, "/quiz status"))
                .contains("7 of 8 questions unused: enough for 7 posting days, to Wed 13 Jan");
        room.runTo("2027-01-05T12:00");
        assertThat(room.ada.directMessages()).isEmpty();

        room.runTo("2027-01-20T12:00");
        assertThat(room.ada.directMessages()).singleElement().satisfies(warning -> {
            assertThat(warning.text()).contains("run out on Wed 13 Jan 2027", "/quiz import pmle");
            assertThat(LocalDate.ofInstant(warning.postedAt(), Classroom.LONDON))
                    .hasToString("2027-01-06");
        });
    }
}
