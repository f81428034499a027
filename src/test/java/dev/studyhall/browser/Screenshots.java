package dev.studyhall.browser;

import com.microsoft.playwright.Locator;
import dev.studyhall.app.demo.AnswerKey;
import dev.studyhall.app.demo.Demo;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Question;
import dev.studyhall.platform.slack.Manifest;
import dev.studyhall.platform.text.Words;
import dev.studyhall.sandbox.Sandbox;
import dev.studyhall.scenario.TestBanks;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;

/** A tour of every screen, for {@code target/screens} and the README's pictures. */
public final class Screenshots {
    private static final Path FOLDER = Path.of("target", "screens");

    private final List<Bank> banks = TestBanks.builtIn();
    private final AnswerKey key = new AnswerKey(banks);
    private final Tab tab;
    private final Camera camera;

    private Screenshots(Tab tab) {
        this.tab = tab;
        this.camera = new Camera(tab.page, FOLDER);
    }

    /** Takes the tours that are named, or all. Each has a new demo. */
    public static void main(String[] arguments) throws IOException {
        FileUtils.deleteDirectory(FOLDER.toFile());
        try (Tab tab = new Tab()) {
            Screenshots screens = new Screenshots(tab);
            Map<String, Consumer<Demo>> tours = new LinkedHashMap<>();
            tours.put("main", screens::mainTour);
            tours.put("member", demo -> screens.memberTour());
            tours.put("doubts", demo -> new DoubtsTour(tab, screens.camera).take());
            tours.put("cohort", demo -> new CohortTour(tab, screens.camera).take());
            for (String name : arguments.length == 0 ? tours.keySet() : List.of(arguments)) {
                try (Demo demo = new Demo(0, LocalDate.parse("2027-01-13"), () -> {})) {
                    tab.open(demo.address());
                    tours.get(name).accept(demo);
                    tab.page.navigate("about:blank");
                }
            }
            Files.write(FOLDER.resolve("notifications.txt"), screens.camera.notifications);
        }
        System.out.println("Wrote docs/images and " + FOLDER);
    }

    private void mainTour(Demo demo) {
        history();
        answering();
        practising();
        commands();
        emptyStates();
        new CoachingTour(tab, camera, key).take();
        twins();
        new TogetherTour(tab, camera, key).take();
        organising();
        longestCodeQuestion();
        unconfirmedPost(demo.slack());
        new OwnQuestionsTour(tab, camera).take();
    }

    private void memberTour() {
        new FirstVisitTour(tab, key, (name, screen) -> {
                    camera.part(name, screen);
                    if (name.equals("today-breakdown")) {
                        camera.window("first-screen-of-breakdown");
                    }
                })
                .take();
        tab.press(tab.modal(), "Get it as a file");
        tab.dismiss();
        tab.openMessages();
        camera.printed(
                "cheat-sheet-file",
                new String(
                        Uncheck.get(() -> tab.download(tab.newest(), "pmle-cheat-sheet.html")),
                        StandardCharsets.UTF_8));
        List.of("hello", "why not C?", "status", "import")
                .forEach(text -> camera.part("direct-" + Words.squeezed(text), tab.type(text)));
        tab.viewAs("Otter");
        tab.goTo("pmle-study");
        List.of(
                        "book",
                        "search feature store",
                        "pmle kubeflow",
                        "history misses",
                        "help",
                        "help study",
                        "help mock",
                        "az-104",
                        "settings")
                .forEach(words -> typed(words.replace(' ', '-'), words));
    }

    private void history() {
        camera.window("page");
        camera.part("post", tab.newest());
        Locator weekly = tab.messages()
                .filter(new Locator.FilterOptions().setHasText("The week in review"))
                .last();
        camera.part("weekly", weekly);
        camera.forReadme("weekly", weekly);
        weekly.getByText(Pattern.compile("\\d repl")).click();
        camera.part("weekly-thread", tab.page.locator("#thread"));
        tab.press("Close thread");
        Tab.button(tab.messages(), "1 reply").last().click();
        camera.window("page-with-thread");
        camera.part("closing-reply", tab.page.locator("#thread article").last());
        tab.press("Close thread");
    }

    private void answering() {
        Locator post = tab.awaitPost(
                it -> it.innerText().contains("Choose TWO") && it.innerText().contains("·  Hard"));
        camera.part("post-choose-two", post);
        camera.forReadme("question", post);
        AnswerKey.Letters letters = key.find(post.innerText()).orElseThrow();
        tab.press(post, letters.right().get(0));
        camera.part("pad", tab.modal());
        tab.press(tab.modal(), "Submit");
        camera.part("pad-hint", tab.modal());
        tab.tick(tab.modal(), letters.wrong().subList(0, 1));
        tab.press(tab.modal(), "Submit");
        camera.window("page-with-modal");
        camera.forReadme("breakdown", tab.modal());
        modal("breakdown-partly-right");
        tab.viewAs("Heron");
        answer(post, letters.right());
        modal("breakdown-right");
        tab.viewAs("Lynx");
        answer(post, letters.wrong().subList(0, 2));
        modal("breakdown-wrong");
        tab.press(post, "A");
        modal("breakdown-reopened");
        tab.viewAs("Otter");
    }

    private void practising() {
        Locator practice = tab.type("/quiz pmle");
        camera.part("practice", practice);
        while (!practice.innerText().contains("Choose TWO")) {
            tab.answerInPlace(
                    practice, key.find(practice.innerText()).orElseThrow().right());
            tab.press(practice, "Next");
        }
        camera.part("practice-pad", practice);
        tab.tick(practice, List.of("A"));
        tab.press(practice, "Submit");
        camera.part("practice-hint", practice);
        tab.tick(practice, List.of("B"));
        tab.press(practice, "Submit");
        camera.part("practice-breakdown", practice);
        typed("practice-retired-exam", "mls");
    }

    private void commands() {
        List.of("status", "leaderboard", "leaderboard month", "leaderboard all workspace", "team", "settings")
                .forEach(words -> typed(words.replace(' ', '-'), words));
        List.of("hide", "show", "exams", "exams pmle", "history", "help")
                .forEach(words -> typed(words.replace(' ', '-'), words));
        confirmFirst();
        typed("error-typo", "leaderbord");
        typed("error-topic", "pmle astrology");
        typed("error-zone", "setup pmle 9am CST");
        typed("error-date", "pause until someday");
    }

    private void confirmFirst() {
        tab.press(tab.type("/quiz settings"), "Turn on");
        typed("practice-confirm-first", "pmle easy");
        tab.press(tab.type("/quiz settings"), "Turn off");
    }

    private void emptyStates() {
        tab.viewAs("Newt");
        typed("error-not-organiser", "pause");
        typed("empty-history", "history");
        typed("empty-own-rank", "leaderboard");
        typed("empty-team", "team leave");
        tab.goTo("general");
        camera.window("page-empty-channel");
        typed("empty-exam", "");
        typed("empty-status", "status");
        typed("empty-leaderboard", "leaderboard");
        typed("empty-now", "now");
        tab.openMessages();
        typed("error-setup-in-dm", "setup");
        tab.openHome();
        camera.window("page-home");
        tab.viewAs("Otter");
    }

    /** Misses a question that has a twin, and puts it right the next day. */
    private void twins() {
        AnswerKey twins = new AnswerKey(List.of(new Bank(
                null,
                banks.stream()
                        .flatMap(bank -> bank.questions().stream())
                        .filter(it -> it.set() != null && it.key().size() == 1)
                        .toList())));
        tab.viewAs("Newt");
        tab.goTo("general");
        Locator practice = tab.type("/quiz saa hard");
        while (twins.find(practice.innerText()).isEmpty()) {
            practice = tab.type("/quiz saa hard");
        }
        tab.answerInPlace(
                practice, twins.find(practice.innerText()).orElseThrow().wrong().subList(0, 1));
        tab.press("Next day");
        Locator review = tab.type("/quiz review saa");
        tab.answerInPlace(review, twins.find(review.innerText()).orElseThrow().right());
        tab.press(review, "Next");
        camera.part("review-twin", review);
        tab.viewAs("Otter");
    }

    private void organising() {
        tab.goTo("pmle-study");
        tab.press("/quiz setup");
        camera.part("setup-form", tab.modal());
        tab.modal().getByLabel("Time zone").fill("Atlantis");
        tab.press(tab.modal(), "Save");
        camera.part("setup-form-error", tab.modal());
        tab.modal().getByLabel("Time zone").fill("London");
        tab.press(tab.modal(), "Save");
        modal("setup-done");
        typed("focus", "focus 3 until friday");
        typed("pause", "pause until monday");
        typed("resume", "resume");
        typed("season", "season");
        tab.type("/remove @Studyhall");
        tab.press("Next day");
        typed("status-with-problem", "status");
        typed("stop", "stop");
        tab.openMessages();
        camera.part("organiser-dm", tab.newest());
    }

    private void longestCodeQuestion() {
        Question longest = banks.stream()
                .flatMap(bank -> bank.questions().stream())
                .filter(question -> question.stem().contains("```"))
                .max(Comparator.comparingInt(question -> question.stem().length()))
                .orElseThrow();
        Bank bank = banks.stream()
                .filter(it -> it.questions().contains(longest))
                .findFirst()
                .orElseThrow();
        AnswerKey only = new AnswerKey(List.of(new Bank(null, List.of(longest))));
        tab.goTo("general");
        tab.type("/quiz setup " + bank.exam().id() + " everyday");
        typed("leaderboard-no-answers", "leaderboard");
        tab.type("/quiz focus " + longest.objective());
        camera.part(
                "post-with-code",
                tab.awaitPost(post -> only.find(post.innerText()).isPresent()));
    }

    private void unconfirmedPost(Sandbox slack) {
        slack.install(Manifest.of("/quiz", false, null));
        slack.faults().dropRequest("chat.postMessage", 1);
        tab.type("/quiz now");
        tab.press("Next day");
        tab.openMessages();
        camera.part("organiser-dm-post-again", tab.newest());
    }

    private void answer(Locator post, List<String> letters) {
        tab.press(post, letters.get(0));
        tab.tick(tab.modal(), letters);
        tab.press(tab.modal(), "Submit");
    }

    private void modal(String name) {
        camera.part(name, tab.modal());
        tab.dismiss();
    }

    private void typed(String name, String words) {
        camera.part(name, tab.type("/quiz " + words));
    }
}
