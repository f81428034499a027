package dev.studyhall.browser;

import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.SelectOption;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The preview in Chromium. Every step returns once the page has drawn the answer. */
final class Tab implements AutoCloseable {
    private static final int MOST_DAYS = 100;

    final Page page;

    /** Uncaught errors, and whatever the Content-Security-Policy blocked. */
    final List<String> errors = new ArrayList<>();

    private final Playwright playwright =
            Playwright.create(new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));

    Tab() {
        page = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(chromium())
                        .setArgs(List.of("--disable-lcd-text")))
                .newPage();
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                errors.add(message.text());
            }
        });
    }

    void open(URI address) {
        page.navigate(address.toString());
        settle();
    }

    void viewAs(String name) {
        Locator people = page.getByLabel("View as");
        people.selectOption(people.getByText(name).getAttribute("value"));
        settle();
    }

    void goTo(String conversation) {
        page.locator("nav button").getByText(conversation).click();
        settle();
    }

    /** Returns the newest message afterwards. */
    Locator type(String line) {
        page.locator("#text").fill(line);
        key("Enter");
        return newest();
    }

    void key(String key) {
        page.keyboard().press(key);
        settle();
    }

    void press(String label) {
        press(page.locator("body"), label);
    }

    void press(Locator within, String label) {
        button(within, label).click();
        settle();
    }

    void tick(Locator within, List<String> labels) {
        labels.forEach(label -> labelled(within, label).check());
        settle();
    }

    /** Types into the input with this label, and leaves it as a person would. */
    void fill(Locator within, String label, String text) {
        Locator input = labelled(within, label);
        input.fill(text);
        input.blur();
        settle();
    }

    /** Picks from the select with this label or placeholder. */
    void select(Locator within, String label, String option) {
        labelled(within, label).selectOption(new SelectOption().setLabel(option));
        settle();
    }

    /** Picks from the only overflow menu in that part of the page. */
    void chooseMore(Locator within, String option) {
        press(within, "More options");
        within.getByRole(
                        AriaRole.MENUITEM,
                        new Locator.GetByRoleOptions().setName(option).setExact(true))
                .click();
        settle();
    }

    /** Chooses a file for an input of the open modal. */
    void attach(String label, String fileName, byte[] bytes) {
        page.waitForFileChooser(() -> labelled(modal(), label).locator("..").click())
                .setFiles(new FilePayload(fileName, "application/octet-stream", bytes));
        settle();
    }

    byte[] download(Locator within, String fileName) throws IOException {
        return Files.readAllBytes(page.waitForDownload(
                        () -> labelled(within, "Download " + fileName).click())
                .path());
    }

    Locator openHome() {
        goTo("Studyhall");
        press(page.locator("#tabs"), "Home");
        return home();
    }

    void openMessages() {
        goTo("Studyhall");
        press(page.locator("#tabs"), "Messages");
    }

    /** A private question with several right answers is a pad from the start. */
    void answerInPlace(Locator question, List<String> letters) {
        if (letters.size() == 1) {
            press(question, letters.get(0));
        } else {
            tick(question, letters);
            press(question, "Submit");
        }
    }

    void dismiss() {
        page.locator("#dismiss").click();
        settle();
    }

    /** Lets days pass until the newest post is a wanted one. */
    Locator awaitPost(Predicate<Locator> wanted) {
        for (int day = 0; day < MOST_DAYS; day++) {
            if (wanted.test(newest())) {
                return newest();
            }
            press("Next day");
        }
        throw new AssertionError("No such post in " + MOST_DAYS + " days");
    }

    Locator messages() {
        return page.locator("#messages article");
    }

    /** Pinned by id, so that it stays the same message when more arrive. */
    Locator newest() {
        return page.locator("#messages [data-id='" + messages().last().getAttribute("data-id") + "']");
    }

    Locator modal() {
        return page.locator("#modal");
    }

    Locator home() {
        return page.locator("#home");
    }

    Locator confirmation() {
        return page.locator("#confirm");
    }

    static Locator button(Locator within, String label) {
        return within.getByRole(
                AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(label).setExact(true));
    }

    @Override
    public void close() {
        playwright.close();
    }

    private void settle() {
        page.locator("body[aria-busy=false]").waitFor();
        page.evaluate("Promise.allSettled([...document.images].map(image => image.decode())).then(() => {})");
    }

    private static Locator labelled(Locator within, String label) {
        return within.getByLabel(label, new Locator.GetByLabelOptions().setExact(true));
    }

    private static Path chromium() {
        return Stream.of("chromium", "chromium-browser", "google-chrome")
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("Install Chromium, so that chromium is on the PATH."));
    }

    Locator withText(String text) {
        return messages().filter(new Locator.FilterOptions().setHasText(text)).last();
    }
}
