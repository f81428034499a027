package dev.studyhall.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.studyhall.app.demo.AnswerKey;
import dev.studyhall.app.demo.Demo;
import dev.studyhall.scenario.TestBanks;
import java.io.IOException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The real bot, through the page. The tests share one demo, so each acts as a member of its own. */
class DemoPageIT {
    private static final AnswerKey KEY = new AnswerKey(TestBanks.builtIn());

    @AutoClose
    private static final Demo DEMO = new Demo(0, LocalDate.parse("2027-01-13"), () -> {});

    @AutoClose
    private final Tab tab = new Tab();

    @BeforeEach
    void open() {
        tab.open(DEMO.address());
    }

    @AfterEach
    void nothingWentWrong() {
        assertThat(tab.errors).isEmpty();
        assertThat(DEMO.slack().violations()).isEmpty();
    }

    @Test
    void oneViewerHostsARoundWithASecondVoteWhileTheSampleMembersPlay() {
        tab.viewAs("Otter");
        tab.type("/quiz live 1");
        Locator lobby = tab.messages()
                .filter(new Locator.FilterOptions().setHasText("Live round"))
                .last();
        assertThat(lobby).containsText("6 joined");
        tab.press(lobby, "Start");
        lobby.getByText("2 replies").click();
        Locator replies = tab.page.locator("#thread article");
        assertThat(replies.last()).containsText("5 of 6 answered");

        tab.press(replies.last(), "Reveal");
        tab.press(replies.last(), "Discuss and vote again");

        assertThat(tab.page.locator("#thread")).containsText("First vote: 60% right");
        assertThat(tab.page.locator("#thread")).containsText("Second vote:");
    }

    @Test
    void aMemberAnswersInPrivatePractisesAndReachesTheWeeklyPost() {
        Locator post = tab.awaitPost(it -> it.innerText().contains("Choose TWO"));

        List<String> right = KEY.find(post.innerText()).orElseThrow().right();

        tab.press(post, right.get(0));
        tab.press(tab.modal(), "Submit");
        assertThat(tab.modal().locator(".error")).containsText("You ticked 1, and it takes 2");
        tab.tick(tab.modal(), right);
        tab.press(tab.modal(), "Submit");
        assertThat(tab.modal()).containsText("Correct");
        String reason = tab.modal().locator("blockquote").first().innerText();
        tab.dismiss();

        tab.viewAs("Newt");
        assertThat(tab.modal()).isHidden();
        assertThat(tab.page.locator("body")).not().containsText(reason);
        assertThat(post).not().containsText("Correct");
        tab.press(post, right.get(0));
        assertThat(Tab.button(tab.modal(), "Submit")).isVisible();
        assertThat(tab.modal()).not().containsText(reason);
        tab.dismiss();

        tab.viewAs("Otter");
        Locator practice = tab.type("/quiz pmle");
        assertThat(practice).containsText("Only visible to you");
        tab.answerInPlace(practice, KEY.find(practice.innerText()).orElseThrow().right());
        assertThat(practice).containsText("Correct");
        tab.viewAs("Newt");
        assertThat(practice).hasCount(0);

        Locator weekly = tab.messages().filter(new Locator.FilterOptions().setHasText("The week in review"));
        int before = weekly.count();
        tab.press("Next week");
        assertThat(weekly).hasCount(before + 1);
        assertThat(weekly.last()).isInViewport();
        assertThat(weekly.last()).containsText("@Heron");
    }

    @Test
    void aFileIsImportedAndExportedAgain() throws IOException {
        tab.viewAs("Gecko");
        tab.type("/quiz import net");
        tab.attach("A file", "notes.csv", OwnQuestionsTour.SHEET.getBytes(UTF_8));
        tab.press(tab.modal(), "Preview");
        tab.press(tab.modal(), "Import 2");
        assertThat(tab.modal()).containsText("Added 2 questions");
        tab.dismiss();

        tab.type("/quiz export net csv");
        tab.openMessages();
        assertThat(new String(tab.download(tab.newest(), "net.csv"), UTF_8)).contains("Which port does HTTPS use");
    }

    @Test
    void aMockIsSatFromHome() {
        tab.viewAs("Badger");
        tab.press(tab.openHome(), "Take a mock exam");
        tab.press(tab.modal(), "Start 10");
        KEY.find(tab.modal().innerText()).orElseThrow().right().forEach(letter -> tab.press(tab.modal(), letter));
        tab.dismiss();

        tab.press(tab.home(), "Resume");
        tab.press(tab.modal(), "Finish");
        tab.press(tab.modal(), "Submit exam");
        tab.dismiss();
        assertThat(tab.home()).containsText("Your last mock: 1 of 10");
    }

    @Test
    void theKeyboardKeepsItsPlaceThroughAModalAndAThread() {
        tab.viewAs("Lynx");
        Locator letter = Tab.button(tab.newest(), "A");
        letter.focus();
        tab.key("Enter");
        assertThat(tab.page.locator("#modal-body")).isFocused();
        tab.key("Escape");
        assertThat(tab.modal()).isHidden();
        assertThat(letter).isFocused();

        Locator replies = Tab.button(tab.messages(), "1 reply").last();
        replies.focus();
        tab.key("Enter");
        assertThat(tab.page.locator("#thread article")).hasCount(2);
        tab.key("Escape");
        assertThat(tab.page.locator("#thread")).isHidden();
        assertThat(replies).isFocused();
    }

    @Test
    void aChannelIsSetUpFromAPhone() {
        tab.page.setViewportSize(390, 844);
        tab.viewAs("Badger");
        tab.goTo("general");
        tab.press("/quiz setup");
        tab.modal().getByLabel("Time zone").fill("Atlantis");
        tab.key("Enter");
        assertThat(tab.modal().locator(".invalid input")).isFocused();

        tab.modal().getByLabel("Time zone").fill("Tokyo");
        tab.tick(tab.modal(), List.of("Saturday", "Puffin"));
        tab.press(tab.modal(), "Save");
        assertThat(tab.modal()).containsText("Asia/Tokyo");
        assertThat(tab.modal()).containsText("@Puffin");
        tab.dismiss();
        assertThat(tab.page.evaluate("document.documentElement.scrollWidth")).isEqualTo(390);
    }

    @ParameterizedTest
    @ValueSource(ints = {320, 360, 390, 740})
    void theTopBarKeepsToTwoRowsOnANarrowScreen(int width) {
        tab.page.setViewportSize(width, 700);

        assertThat(tab.page.locator("#bar").boundingBox().height).isLessThan(100);
        assertThat(tab.page.evaluate("document.documentElement.scrollWidth")).isEqualTo(width);
    }

    @Test
    void aNewcomerOnAPhoneGetsToACheatSheetWithoutTypingACommand() {
        try (Demo own = new Demo(0, LocalDate.parse("2027-01-13"), () -> {})) {
            tab.page.setViewportSize(390, 844);
            tab.open(own.address());
            Map<String, String> seen = new HashMap<>();
            new FirstVisitTour(tab, KEY, (name, screen) -> {
                        seen.put(name, screen.innerText());
                        if (name.equals("today-breakdown")) {
                            assertThat(screen.locator("blockquote").first()).isInViewport();
                        }
                    })
                    .take();
            assertThat(seen.get("goal-saved")).contains("3 Feb 2027");
            assertThat(seen.get("today-summary")).contains("3 of 5 right");
            assertThat(seen.get("saved")).contains(FirstVisitTour.NOTE);
            assertThat(seen.get("cheat-sheet")).contains("from 2 questions", FirstVisitTour.NOTE);
            assertThat(own.slack().violations()).isEmpty();
            tab.page.navigate("about:blank");
        }
    }
}
