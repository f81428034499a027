package dev.studyhall.browser;

import com.microsoft.playwright.Locator;
import dev.studyhall.app.demo.AnswerKey;
import dev.studyhall.core.question.Bank;
import dev.studyhall.scenario.TestBanks;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Someone who has read nothing gets from Home to a goal, a finished set, a saved question and a cheat sheet, without a command.
 *
 * @param look is given each screen, with a name for it
 */
record FirstVisitTour(Tab tab, AnswerKey key, BiConsumer<String, Locator> look) {
    static final String NOTE = "Ask what the limit is first.";

    void take() {
        tab.viewAs("Newt");
        look.accept("first-home", tab.openHome());
        tab.press(tab.home(), "Set my exam date");
        tab.modal().getByLabel("Exam date").fill("2027-02-03");
        tab.select(
                tab.modal(),
                "Exam",
                "PMLE: "
                        + TestBanks.builtIn().stream()
                                .map(Bank::exam)
                                .filter(it -> it.id().equals("pmle"))
                                .findFirst()
                                .orElseThrow()
                                .name());
        tab.select(tab.modal(), "Minutes a day", "10 minutes");
        look.accept("goal-form", tab.modal());
        tab.press(tab.modal(), "Save");
        look.accept("goal-saved", tab.modal());

        tab.press(tab.modal(), "Start today's set");
        look.accept("today-post", tab.modal());
        answer(false);
        look.accept("today-breakdown", tab.modal());
        tab.press(tab.modal(), "Save");
        tab.press(tab.modal(), "Note");
        tab.fill(tab.modal(), "Your note", NOTE);
        look.accept("note-form", tab.modal());
        tab.press(tab.modal(), "Save");
        look.accept("breakdown-with-note", tab.modal());
        tab.press(tab.modal(), "Continue today's set");
        for (int place = 2; place <= 5; place++) {
            answer(place != 3);
            tab.press(tab.modal(), "Next");
        }
        look.accept("today-summary", tab.modal());
        tab.dismiss();

        look.accept("home-after-set", tab.home());
        tab.press(tab.home(), "Saved questions");
        look.accept("saved", tab.modal());
        tab.press(tab.modal(), "Cheat sheet");
        look.accept("cheat-sheet", tab.modal());
    }

    private void answer(boolean right) {
        AnswerKey.Letters letters = key.find(tab.modal().innerText()).orElseThrow();
        List<String> picked = right
                ? letters.right()
                : letters.wrong().subList(0, letters.right().size());
        tab.answerInPlace(tab.modal(), picked);
    }
}
