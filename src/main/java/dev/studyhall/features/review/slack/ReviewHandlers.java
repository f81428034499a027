package dev.studyhall.features.review.slack;

import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.Answering;
import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.answer.Showing;
import dev.studyhall.core.answer.Verdict;
import dev.studyhall.core.answer.slack.ReplyButtons;
import dev.studyhall.core.answer.slack.ReplyView;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.core.exam.Topics;
import dev.studyhall.core.learning.Due;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.home.slack.HomeContent;
import dev.studyhall.features.home.slack.HomeSection;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.features.practice.Practice;
import dev.studyhall.features.practice.slack.PracticeHandlers;
import dev.studyhall.features.review.Reviewing;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** {@code /quiz review}. */
public final class ReviewHandlers implements ReplyButtons, HomeSection {
    private static final String START = "review";
    private static final String START_EXAM = "review_exam";
    private static final String NEXT = "review_next";
    private static final String GUESSED = "guessed";
    private static final String ANY = "any";
    /** More reviews than this are not counted out on Home. */
    private static final int BACKLOG = 20;

    private static final Set<String> FILLER = Set.of("my", "due", "questions", "exam", "now", "please", "for", "in");

    private final Reviewing reviewing;
    private final Answering answering;
    private final Catalogue catalogue;
    private final ReplyView replies;
    private final Renderer render;

    public ReviewHandlers(Services services) {
        this.answering = new Answering(services);
        this.reviewing = new Reviewing(services);
        this.catalogue = new Catalogue(services);
        this.replies = new ReplyView(services);
        this.render = services.render();
    }

    private static ButtonElement button(String label) {
        return Widgets.button(label, START, ANY);
    }

    private static ButtonElement nextButton(String label, Drill drill) {
        return Widgets.button(label, NEXT + ":" + drill.mode(), choice(drill.exam(), drill.topic()));
    }

    public void addTo(Routes routes) {
        routes.verb(this::typed, "review", "reviews").suggestIf(this::isOneTopic);
        routes.button(
                GUESSED,
                Routes.Place.IN_PLACE,
                click -> replies.of(
                        answering.setGuessed(click.member(), click.id(), Boolean.parseBoolean(click.detail()))));
        routes.button(START, Routes.Place.ASIDE, click -> serve(click.member(), Drill.Mode.REVIEW_ALL, ANY));
        routes.button(START_EXAM, Routes.Place.ASIDE, click -> serve(click.member(), Drill.Mode.REVIEW, click.value()));
        routes.button(
                NEXT,
                Routes.Place.IN_PLACE,
                click -> serve(click.member(), Click.parse(click.detail(), Drill.Mode::valueOf), click.value()));
    }

    @Override
    public Optional<ButtonElement> next(Showing showing) {
        return showing instanceof Practice practice && practice.drill().mode().isReview()
                ? Optional.of(nextButton("Next", practice.drill()))
                : Optional.empty();
    }

    /** Review leaves out an answer whose key the bank has taken back. */
    @Override
    public List<ButtonElement> under(Reply.Breakdown breakdown) {
        if (breakdown.verdict() != Verdict.RIGHT || breakdown.revision().isRetracted()) {
            return List.of();
        }
        boolean guessed = breakdown.answer().guessed();
        return List.of(Widgets.button(
                guessed ? "I knew it" : "I guessed",
                GUESSED + ":" + !guessed,
                breakdown.showing().id()));
    }

    @Override
    public void addToHome(Overview overview, HomeContent home) {
        List<Due> due = overview.learner().due();
        if (!due.isEmpty()) {
            String news = due.size() > BACKLOG
                    ? "Reviews have built up. Your daily sets spread them out, misses first."
                    : due(due);
            home.tasks().add(Text.withButton("🔁 " + news, button("Review")));
        }
    }

    @Override
    public void addToStats(Overview overview, HomeContent stats) {
        String exam = overview.progress().orElseThrow().exam().id();
        List<Due> due = overview.learner().due().stream()
                .filter(it -> it.exam().equals(exam))
                .toList();
        stats.lines().add(Phrase.of("🔁 {}", due(due)));
        if (!due.isEmpty()) {
            stats.buttons().add(Widgets.primary(Widgets.button("Review", START_EXAM, exam)));
        }
    }

    private static String due(List<Due> due) {
        if (due.isEmpty()) {
            return "No reviews are due.";
        }
        long misses = due.stream().filter(it -> it.cause() == Due.Cause.MISSED).count();
        return Phrase.count(due.size(), "review")
                + (due.size() == 1 ? " is due" : " are due")
                + (misses == 0 ? "." : ", including " + Phrase.number(misses) + " that you missed.");
    }

    private boolean isOneTopic(Command command) {
        ExamName named = catalogue.namedOrChannels(command.member(), command.channel(), command.words());
        return named.rest().isEmpty()
                || named.exam()
                        .filter(it -> Topics.matching(named.rest(), it).size() == 1)
                        .isPresent();
    }

    private Screen typed(Command command) {
        Member member = command.member();
        List<String> words =
                command.words().stream().filter(word -> !FILLER.contains(word)).toList();
        if (words.isEmpty()) {
            return serve(member, Drill.Mode.REVIEW_ALL, ANY);
        }
        ExamName named = ExamName.among(words, catalogue.exams(member));
        Exam exam = named.exam().orElseGet(() -> examWithTopic(command, words));
        String topic =
                named.rest().isEmpty() ? null : Topics.read(named.rest(), exam).id();
        return serve(member, Drill.Mode.REVIEW, choice(exam.id(), topic));
    }

    /** The channel's exam if it has the topic, or else the only one that does. */
    private Exam examWithTopic(Command command, List<String> words) {
        Predicate<Exam> hasTopic = exam -> !Topics.matching(words, exam).isEmpty();
        List<Exam> exams = catalogue
                .examOf(command.member(), command.channel())
                .filter(hasTopic)
                .map(List::of)
                .orElseGet(() -> catalogue.exams(command.member()).stream()
                        .filter(hasTopic)
                        .toList());
        if (exams.size() > 1) {
            throw new MemberException(
                    "Which exam: {}? Type it like `/quiz review {} {}`.",
                    ExamName.choices(exams),
                    exams.get(0).id(),
                    Words.echo(String.join(" ", words)));
        }
        return exams.isEmpty() ? catalogue.named(command.member(), words) : exams.get(0);
    }

    /** As a button carries it. */
    private static String choice(String exam, @Nullable String topic) {
        return topic == null ? exam : exam + " " + topic;
    }

    private Screen serve(Member member, Drill.Mode mode, String choice) {
        String[] parts = choice.split(" ", 2);
        String topic = parts.length > 1 ? parts[1] : null;

        String where = mode != Drill.Mode.REVIEW ? "" : topic == null ? " in this exam" : " in this topic";
        return reviewing
                .serve(member, mode, parts[0], topic)
                .match(this::question, nothing -> nothingDue(nothing, where));
    }

    private Screen question(Reviewing.Serve serve) {
        return replies.noted(
                serve.reply(),
                "🔁 " + (serve.left() == 1 ? "The last one" : Phrase.number(serve.left()) + " to go")
                        + switch (serve.cause()) {
                            case TWIN -> ". Similar to a question that you missed.";
                            case MISSED -> ". You missed or guessed this last time.";
                            case TIME -> ".";
                        });
    }

    private Screen nothingDue(Reviewing.NothingDue nothing, String where) {
        Phrase news = nothing.next()
                .map(day -> Phrase.of(
                        "✅ **Nothing more is due today{}.** {} back {}.",
                        where,
                        Phrase.count(nothing.thenDue(), "question") + (nothing.thenDue() == 1 ? " comes" : " come"),
                        day.equals(nothing.today().plusDays(1)) ? "tomorrow" : "on " + Phrase.day(day)))
                .orElse(Phrase.of(
                        "There is nothing to review yet{}. The questions that you answer come back here, and the misses soonest. Type `/quiz` to start.",
                        where));
        List<ButtonElement> buttons = new ArrayList<>();
        if (nothing.elsewhere() > 0) {
            buttons.add(nextButton(
                    "Review " + Phrase.number(nothing.elsewhere()) + " due elsewhere",
                    new Drill(ANY, null, null, Drill.Mode.REVIEW_ALL)));
        } else if (nothing.misses() > 0) {
            buttons.add(nextButton(
                    where.isEmpty() ? "Go over my misses now" : "Go over all my misses now",
                    new Drill(ANY, null, null, Drill.Mode.MISSES)));
        }
        nothing.exam()
                .ifPresent(id ->
                        buttons.add(PracticeHandlers.startButton("Practise new ones", new Drill(id, null, null))));
        return render.card(
                news,
                buttons.isEmpty() ? List.of(render.text(news)) : List.of(render.text(news), Widgets.row(buttons)));
    }
}
