package dev.studyhall.browser;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.SelectOption;

/** A plan from its proposal to a member's result. */
record CohortTour(Tab tab, Camera camera) {
    void take() {
        running();
        member();
        proposing();
    }

    private void running() {
        tab.viewAs("Otter");
        tab.goTo("pmle-study");
        camera.part("plan-week", tab.withText("To read"));
        camera.part("plan", tab.type("/quiz plan"));
        camera.part("plan-move", tab.type("/quiz plan until in 10 weeks"));
        camera.part("plan-drop", tab.type("/quiz plan off"));
        Locator table = tab.type("/quiz cohort");
        tab.press(table, "Invite");
        camera.part("cohort-invite-form", tab.modal());
        tab.modal().getByLabel("Newt").check();
        tab.press(tab.modal(), "Invite");
        tab.dismiss();
        table = tab.type("/quiz cohort");
        camera.part("cohort", table);
        camera.forReadme("cohort", table);
        tab.press(table, "Nudge all who are behind");
        tab.fill(tab.modal(), "Add a line", "Ten minutes today is enough to get going again.");
        camera.part("cohort-nudge-form", tab.modal());
        tab.press(tab.modal(), "Send");
        tab.dismiss();
        tab.type("/quiz cohort monthly");
        tab.openMessages();
        camera.part("cohort-summary", tab.withText("Study summary"));
        camera.part("cohort-chart", tab.newest());
        camera.part("cohort-home", tab.openHome());
    }

    private void member() {
        tab.viewAs("Walrus");
        tab.openMessages();
        camera.part("cohort-nudge", tab.withText("checking in"));
        tab.goTo("pmle-study");
        camera.part("cohort-own", tab.type("/quiz cohort"));
        Locator result = tab.type("/quiz passed");
        camera.part("result-question", result);
        tab.press(result, "Not yet");
        camera.part("result-not-yet", result);
        tab.press(result, "Pick a new date");
        tab.press(tab.modal(), "Save");
        camera.part("result-retake", tab.modal());
        tab.dismiss();
        result = tab.type("/quiz passed");
        tab.press(result, "Passed");
        camera.part("result-passed", result);
        tab.press(result, "Celebrate");
        tab.dismiss();
        camera.part("result-celebration", tab.withText("has passed"));

        tab.viewAs("Newt");
        tab.openMessages();
        camera.part("cohort-invitation", tab.withText("invited"));
        tab.press(tab.withText("invited"), "Join");
        camera.part("cohort-consent", tab.modal());
        tab.dismiss();
    }

    private void proposing() {
        tab.viewAs("Otter");
        tab.press(tab.openHome(), "Set up a channel");
        tab.modal().getByLabel("Where will the group study?").selectOption(new SelectOption().setIndex(2));
        camera.part("setup-channel", tab.modal());
        tab.press(tab.modal(), "Next");
        tab.press(tab.modal(), "Save");
        camera.part("setup-done", tab.modal());
        tab.press(tab.modal(), "Plan the weeks");
        tab.press(tab.modal(), "Propose the weeks");
        camera.part("plan-proposal", tab.modal());
        tab.press(tab.modal(), "Edit week 2");
        camera.part("plan-week-form", tab.modal());
        tab.dismiss();
    }
}
