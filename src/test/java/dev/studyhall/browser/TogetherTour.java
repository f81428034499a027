package dev.studyhall.browser;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.studyhall.app.demo.AnswerKey;
import java.util.List;
import java.util.regex.Pattern;

/** A live round and Ask the group, as the demo's one viewer plays them. */
record TogetherTour(Tab tab, Camera camera, AnswerKey key) {
    void take() {
        tab.viewAs("Otter");
        tab.goTo("pmle-study");
        tab.type("/quiz live 2");
        camera.part("live-opened", tab.withText("posting the lobby"));
        Locator lobby = tab.messages()
                .filter(new Locator.FilterOptions().setHasText(Pattern.compile("Live round")))
                .last();
        tab.press(lobby, "Join");
        camera.part("live-lobby", lobby);
        tab.press(lobby, "Start");
        lobby.getByText(Pattern.compile("\\d repl")).click();
        camera.window("page-live-question");
        camera.part("live-question", latestWith("A"));
        camera.part("live-counter", latestWith("Reveal"));
        vote(false);
        camera.part("live-offer", replies().last());
        tab.press(latestWith("Discuss and vote again"), "Discuss and vote again");
        camera.part("live-second-vote", latestWith("A"));
        vote(true);
        camera.part("live-reveal", latestWith("My breakdown"));
        camera.forReadme("live", latestWith("My breakdown"));
        ask();
        tab.press(latestWith("Next"), "Next");
        vote(true);
        if (replies().last().innerText().contains("The group disagrees")) {
            tab.press(replies().last(), "Reveal");
        }
        camera.part("live-thread", tab.page.locator("#thread"));
        tab.press("Close thread");
        camera.part("live-podium", lobby);
        camera.part("live-weekly", tab.type("/quiz live friday 16:00 misses"));
        askedThread();
        tab.openMessages();
        camera.part("live-result", tab.newest());
        camera.part("live-home", tab.openHome());
        tab.goTo("pmle-study");
        tab.press("Next week");
        camera.part("ask-weekly", tab.withText("The week in review"));
        tab.press("Next week");
        camera.part("live-unplayed", tab.withText("This live PMLE round"));
        tab.type("/quiz live off");
    }

    private void ask() {
        tab.press(latestWith("My breakdown"), "My breakdown");
        camera.part("live-breakdown", tab.modal());
        tab.press(tab.modal(), "Ask the group");
        tab.fill(
                tab.modal(),
                "What would you like to ask?",
                "I still don't see why the cheaper option fails here. Can someone explain?");
        camera.part("ask-form", tab.modal());
        tab.press(tab.modal(), "Ask");
        camera.part("ask-saved", tab.modal());
        tab.dismiss();
    }

    private void askedThread() {
        Locator start = tab.withText("Asked in the group");
        start.getByText("1 reply").click();
        camera.part("ask-thread", tab.page.locator("#thread"));
        tab.press("Close thread");
    }

    private void vote(boolean right) {
        Locator question = latestWith("A");
        AnswerKey.Letters letters = key.find(question.innerText()).orElseThrow();
        List<String> picks = right
                ? letters.right()
                : letters.wrong().subList(0, letters.right().size());
        tab.press(question, picks.get(0));
        if (picks.size() > 1) {
            camera.part("live-pad", latestWith("Submit"));
            tab.answerInPlace(latestWith("Submit"), picks);
        }
    }

    private Locator replies() {
        return tab.page.locator("#thread article");
    }

    private Locator latestWith(String button) {
        return replies()
                .filter(new Locator.FilterOptions()
                        .setHas(tab.page.getByRole(
                                AriaRole.BUTTON,
                                new Page.GetByRoleOptions().setName(button).setExact(true))))
                .last();
    }
}
