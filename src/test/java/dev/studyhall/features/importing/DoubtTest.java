package dev.studyhall.features.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DoubtTest {
    private static final String SURE = "1. Sure?\nA. x\nB. y\nAnswer: B\n\n";
    private static final String UNSURE = "2. Unsure?\nA. one\nB. two\nC. three\nAnswer: A, though some say C\n\n";

    @RegisterExtension
    final Classroom room = new Classroom();

    @BeforeEach
    void open() {
        room.open(TestBanks.of(3, 1));
    }

    private Surface preview(String text) {
        room.ada.fill(room.form(room.ada, "/quiz import bio"), "Or paste them", text);
        room.submit(room.ada);
        return settled();
    }

    private Surface tap(Surface surface, String label) {
        room.tap(room.ada, surface, label);
        return settled();
    }

    private Surface settled() {
        room.slack.await(
                Duration.ofSeconds(20), () -> !room.inFrontOf(room.ada).text().startsWith("⏳"));
        return room.inFrontOf(room.ada);
    }

    private int inUse() {
        return room.count("questions_in((select max(id) from workspaces), 'bio') where state = 'LIVE'");
    }

    @Test
    void aDoubtIsShownAndStaysOutOfPlayUntilAnOwnerConfirmsItsRule() {
        Surface preview = preview(SURE + UNSURE + UNSURE.replace("Unsure", "Another unsure one"));
        assertThat(preview.text())
                .contains(
                        "2 in doubt",
                        "line 10 says A, though some say C. I read: A. one",
                        "1 question: An answer that gives letters.");
        assertThat(tap(preview, "Import 3").text()).contains("2 imported questions are held back");
        room.restart();
        IntStream.range(0, 5)
                .forEach(turn -> assertThat(room.say(room.ben, "/quiz bio")).contains("Sure?"));
        assertThat(room.home(room.ben).buttons()).doesNotContain("Check them");

        Surface first = tap(tap(room.home(room.ada), "Check them"), "Check");
        Surface second = tap(first, "Next");
        assertThat(second.text()).contains("2 of 2", "Another unsure one");
        assertThat(tap(second, "Confirm all 2").text()).contains("2 questions now in use");
        assertThat(inUse()).isEqualTo(3);
    }

    @Test
    void aRuleCanBeConfirmedInThePreview() {
        tap(tap(preview(SURE + UNSURE), "These are right"), "Import 2");
        assertThat(inUse()).isEqualTo(2);
    }

    @Test
    void oneCanBeApprovedAloneAndTheRestDiscarded() {
        Surface done = tap(preview(UNSURE + UNSURE.replace("Unsure", "Another unsure one")), "Import 2");
        assertThat(done.buttons()).doesNotContain("Try one");
        tap(tap(tap(tap(done, "Check them"), "Check"), "Edit this one"), "Approve");
        assertThat(inUse()).isEqualTo(1);
        assertThat(tap(tap(tap(room.home(room.ada), "Check them"), "Check"), "Discard it")
                        .text())
                .contains("1 question discarded");
        assertThat(inUse()).isEqualTo(1);
    }

    @Test
    void undoTakesOutWhatWasHeldBack() {
        Surface question = tap(tap(preview(UNSURE), "Import 1"), "Undo");
        tap(question, question.buttons().get(0));
        assertThat(room.home(room.ada).buttons()).doesNotContain("Check them");
    }

    @Test
    void aDoubtNeverChangesAKeyInTheBank() {
        tap(preview(UNSURE.replace("A, though some say C", "B")), "Import 1");
        Surface preview = preview(UNSURE);
        assertThat(preview.text()).contains("its key is in doubt");
        assertThat(preview.buttons()).noneMatch(label -> label.contains("pdate"));
        assertThat(tap(preview, "These are right").buttons()).contains("Update 1");
    }

    @Test
    void aTableWithoutAHeaderIsAskedAbout() {
        Surface form = preview("Honey?\tAnt\tBee\t2\nHoots?\tOwl\tHen\t1\n");
        assertThat(form.text()).contains("Honey?  ·  Hoots?");
        room.ada.fill(form, "The first question is in", "Row 1: Honey? | Ant | Bee | 2");
        room.submit(room.ada);
        List<String> meanings = List.of("Question", "Option", "Option", "Answer: a letter, a number or the text");
        IntStream.range(0, 4).forEach(column -> room.ada.fill(form, "Column " + (column + 1), meanings.get(column)));
        room.submit(room.ada);
        Surface preview = settled();
        assertThat(preview.text()).contains("2 new questions", "I read: B. Bee");
        tap(tap(preview, "These are right"), "Import 2");
        assertThat(inUse()).isEqualTo(2);
    }

    @Test
    void aColumnThatIsNotUsedIsNamedAndCanBeGivenAMeaning() {
        Surface preview = preview("Question,A,B,Third,Answer,Why A\nFruit?,Leek,Plum,Kale,B,A stalk.\n");
        assertThat(preview.text()).contains("Columns that I did not use: Third");
        room.ada.fill(tap(preview, "Name the columns"), "Column 4", "Option");
        room.submit(room.ada);
        tap(settled(), "Import 1");
        assertThat(room.tap(room.ben, room.ask(room.ben, room.channel, "/quiz bio"), "A")
                        .text())
                .contains("Kale", "A stalk.");
    }

    @Test
    void theTemplateImportsAndSoDoesAReplyInThePromptsForm() {
        assertThat(tap(room.form(room.ada, "/quiz import"), "Get a template and a prompt")
                        .text())
                .contains("drawn by lot", "calls no model");
        List<String> files = room.ada.directMessages().stream()
                .flatMap(message -> message.files().stream())
                .map(file -> new String(file.bytes(), StandardCharsets.UTF_8))
                .toList();
        assertThat(preview(files.get(0)).text())
                .contains("1 new question", "A. 2 and C. 5")
                .doesNotContain("did not use");

        String form =
                files.get(1).substring(files.get(1).indexOf('{'), files.get(1).lastIndexOf('}') + 1);
        String reply = "Sure! Notes:\n1. First\n2. Second\n\n```json\n" + form + "\n```\nAnd more:\njson\nCopy code\n"
                + form.replace("the scenario", "a quite different case") + "\nShall I go on?";
        assertThat(preview(reply).text()).contains("2 new questions").doesNotContain("Skipped");
    }

    @Test
    void thePreviewSaysWhenTheLongestOptionPays() {
        String file = IntStream.range(0, 20)
                .mapToObj(number -> "Item " + number * 111 + "?\nA. No\nB. Nope\nC. By far the longest\nAnswer: C\n\n")
                .collect(Collectors.joining());
        assertThat(preview(file).text()).contains("They can be guessed", "picking the longest option scores 100.0%");
    }

    @Test
    void undoingAnImportThatIsAllHeldLeavesTheBankInUse() {
        tap(preview(SURE), "Import 1");
        Surface question =
                tap(tap(preview(UNSURE + UNSURE.replace("Unsure", "Another unsure one")), "Import 2"), "Undo");
        assertThat(tap(question, "Take them out").text())
                .contains("Took 2 questions")
                .doesNotContain("empty");
    }

    @Test
    void aKeyThatTheOwnerChangedIsNeitherConfirmedUnseenNorReplacedUnsaid() {
        tap(preview(UNSURE), "Import 1");
        Surface stale = tap(tap(room.home(room.ada), "Check them"), "Check");
        Surface form = tap(tap(stale, "Edit this one"), "Change the answer");
        room.ada.tick(form, "C. three");
        tap(room.submit(room.ada), "Save");
        room.ada.clickStale(stale, "Confirm it");
        room.bot.awaitReplies();
        assertThat(inUse()).isZero();
        assertThat(tap(preview(UNSURE), "These are right").text()).contains("the bank has it with another answer");
    }
}
