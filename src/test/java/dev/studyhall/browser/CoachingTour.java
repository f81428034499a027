package dev.studyhall.browser;

import com.microsoft.playwright.Locator;
import dev.studyhall.app.demo.AnswerKey;

/** The screens of review, goals, mocks and the Home tab. */
record CoachingTour(Tab tab, Camera camera, AnswerKey key) {
    void take() {
        tab.viewAs("Newt");
        camera.part("home-newcomer", tab.openHome());
        tab.viewAs("Otter");
        tab.goTo("pmle-study");
        camera.part("goal", tab.type("/quiz goal pmle 1 Feb"));
        camera.part("remind", tab.type("/quiz remind 18:00"));
        camera.part("stats", tab.type("/quiz stats"));
        Locator review = tab.type("/quiz review");
        camera.part("review", review);
        tab.answerInPlace(review, key.find(review.innerText()).orElseThrow().right());
        tab.press(review, "I guessed");
        camera.part("review-guessed", review);
        camera.part("home", tab.openHome());
        camera.forReadme("home", tab.home());
        mock();
        tab.press("Next day");
        tab.openMessages();
        camera.part("reminder", tab.newest());
        tab.goTo("pmle-study");
        camera.part("forget-me", tab.type("/quiz forget me"));
    }

    private void mock() {
        tab.press(tab.home(), "Take a mock exam");
        camera.part("mock-offer", tab.modal());
        tab.press(tab.modal(), "Start 10");
        for (int place = 1; place < 10; place++) {
            AnswerKey.Letters letters = key.find(tab.modal().innerText()).orElseThrow();
            (place % 4 == 0 ? letters.wrong().subList(0, 1) : letters.right())
                    .forEach(letter -> tab.press(tab.modal(), letter));
            if (place == 3) {
                tab.press(tab.modal(), "Flag");
                camera.part("mock-question", tab.modal());
            }
            tab.press(tab.modal(), "Next");
        }
        tab.press(tab.modal(), "Finish");
        camera.part("mock-checklist", tab.modal());
        tab.press(tab.modal(), "Submit exam");
        camera.part("mock-result", tab.modal());
        tab.press(tab.modal(), "First miss");
        camera.part("mock-breakdown", tab.modal());
        tab.dismiss();
        tab.openMessages();
        camera.part("mock-messages", tab.page.locator("#messages"));
    }
}
