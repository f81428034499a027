package dev.studyhall.features.practice.slack;

import dev.studyhall.core.answer.slack.ReplyView;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.core.exam.Topics;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.features.practice.Guess;
import dev.studyhall.features.practice.PracticeChoice;
import dev.studyhall.features.practice.Practising;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** {@code /quiz EXAM [TOPIC] [DIFFICULTY]}, which is also where a mistyped verb ends up. */
public final class PracticeCommand {

    private final Catalogue catalogue;
    private final Practising practising;

    private final ReplyView replies;
    private final Renderer render;

    public PracticeCommand(Services services) {
        this.catalogue = new Catalogue(services);
        this.practising = new Practising(services);

        this.replies = new ReplyView(services);
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(command -> typed(command, routes), Routes.NO_VERB, "practise", "practice")
                .suggestIf(this::hasQuestions);
    }

    private Screen typed(Command command, Routes routes) {
        List<Exam> exams = catalogue.exams(command.member());
        PracticeChoice choice = PracticeChoice.read(command.words(), exams);
        List<String> topicWords = choice.topicWords();
        Optional<Exam> exam = choice.exam().or(() -> catalogue.examOf(command.member(), command.channel()));
        if (!topicWords.isEmpty()
                && exam.map(it -> Topics.matching(topicWords, it).isEmpty()).orElse(true)) {
            String words = String.join(" ", topicWords);
            boolean searchable = choice.exam().isPresent()
                    && !routes.verbs().contains(topicWords.get(0))
                    && !words.matches("[\\d. ]+");
            if (searchable) {
                Drill mentioning = Drill.mentioning(words, exam.orElseThrow().id(), choice.difficulty());
                if (practising.hasQuestions(command.member(), mentioning)) {
                    return replies.noted(
                            practising.start(command.member(), mentioning),
                            "🔎 No topic has that name, so these questions mention “" + Words.echo(words) + "”.");
                }
            }
            suggest(command, topicWords, routes, exams);
            if (choice.exam().isEmpty()) {
                MemberException unknown = new MemberException(
                        "I don't know `{}`. To practise, type `/quiz` and an exam: {}. For another exam, import your own questions.",
                        Words.echo(words),
                        ExamName.choices(exams));
                throw Catalogue.offeringImport(unknown, topicWords)
                        .offering("Search for it", "search " + words)
                        .offering("Help", "help");
            }
        }

        return exam.isEmpty()
                ? whichExam(exams, choice)
                : replies.of(practising.start(command.member(), choice.drill(exam.get())));
    }

    private Screen whichExam(List<Exam> exams, PracticeChoice choice) {
        Phrase which = Phrase.of("Which exam would you like to practise?");
        return render.card(
                which,
                List.of(
                        render.text(which),
                        Widgets.row(exams.stream()
                                .limit(Widgets.MAX_IN_A_ROW)
                                .map(it -> PracticeHandlers.startButton(it.label(), choice.drill(it)))
                                .toList())));
    }

    /** Refuses with the command that was probably meant, if there is one that would work for this member here. */
    private static void suggest(Command command, List<String> unknown, Routes routes, List<Exam> exams) {
        Map<String, Boolean> harmless = routes.verbs().stream()
                .filter(verb -> Character.isLetter(verb.charAt(0)))
                .collect(Collectors.toMap(
                        verb -> verb, verb -> routes.forVerb(verb).isHarmless()));
        for (Guess guess : Guess.all(command.words(), unknown, harmless, exams)) {
            Command meant = new Command(
                    command.member(), command.channel(), command.inChannel(), String.join(" ", guess.arguments()));
            if (routes.forVerb(guess.verb()).wouldAccept(meant)) {
                throw new MemberException(
                        "I don't know `/quiz {}`. Did you mean `/quiz {}`?",
                        Words.echo(String.join(" ", command.words())),
                        guess.text());
            }
        }
    }

    private boolean hasQuestions(Command command) {
        PracticeChoice choice = PracticeChoice.read(command.words(), catalogue.exams(command.member()));
        Optional<Exam> exam = choice.exam().or(() -> catalogue.examOf(command.member(), command.channel()));
        if (command.words().isEmpty() || exam.isEmpty()) {
            return choice.topicWords().isEmpty();
        }
        return practising.hasQuestions(command.member(), choice.drill(exam.get()));
    }
}
