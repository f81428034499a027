package dev.studyhall.features.today.slack;

import static java.util.Objects.requireNonNullElse;

import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.answer.Showing;
import dev.studyhall.core.answer.slack.ReplyButtons;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.core.group.Post;
import dev.studyhall.core.learning.DailyTime;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.home.slack.HomeContent;
import dev.studyhall.features.home.slack.HomeSection;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.features.practice.Practice;
import dev.studyhall.features.practice.slack.OlderBank;
import dev.studyhall.features.readiness.Progress;
import dev.studyhall.features.today.DailySets;
import dev.studyhall.features.today.SetStep;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code /quiz today}, and the buttons that start and continue the set. */
public final class TodayHandlers implements ReplyButtons, HomeSection {
    private static final String VERB = "today";
    private static final String START = "today";
    private static final String NEXT = "today_next";
    private static final String HOMES_EXAM = "-";
    private static final String CONTINUE = "Continue today's set";
    private static final Pattern TIME =
            Pattern.compile("(?:for )?(\\d{1,6}) ?(?:(h|hrs?|hours?)|m|mins?|minutes?)?(?: a day)?");

    private final DailySets sets;
    private final Catalogue catalogue;
    private final OlderBank olderBank;
    private final TodayView view;

    public TodayHandlers(Services services) {
        this.sets = new DailySets(services);
        this.catalogue = new Catalogue(services);
        this.olderBank = new OlderBank(services, VERB);
        this.view = new TodayView(services);
    }

    /** The set opens in a modal. Without an exam, it is Home's. */
    public static ButtonElement button(String label, @Nullable String exam) {
        return Widgets.button(label, START, requireNonNullElse(exam, HOMES_EXAM));
    }

    /** The set takes the place of the screen that held the button. */
    public static ButtonElement inPlace(String label, @Nullable String exam) {
        String value = requireNonNullElse(exam, HOMES_EXAM);
        return Widgets.button(label, NEXT + ":" + value, value);
    }

    public void addTo(Routes routes) {
        routes.verb(olderBank.before(this::typed), VERB)
                .suggestIf(command -> catalogue.isOnlyAnExam(command.member(), command.words()));
        routes.button(START, Routes.Place.ASIDE, this::tapped);
        routes.button(NEXT, Routes.Place.IN_PLACE, this::tapped);
    }

    @Override
    public Optional<ButtonElement> next(Showing showing) {
        if (showing instanceof Practice practice && practice.drill().mode() == Drill.Mode.TODAY) {
            return Optional.of(inPlace("Next", practice.drill().exam()));
        }
        return showing instanceof Post ? Optional.of(inPlace(CONTINUE, null)) : Optional.empty();
    }

    @Override
    public List<ButtonElement> under(Reply.Voided voided) {
        return next(voided.showing()).stream().toList();
    }

    @Override
    public void addToHome(Overview overview, HomeContent home) {
        DailySets.Status status = sets.status(overview.learner());
        Progress shown = overview.progress().orElse(null);
        String exam = shown == null ? null : shown.exam().id();
        boolean hasQuestions = shown == null
                || shown.seen() < shown.bankSize()
                || overview.learner().due().stream().anyMatch(due -> due.exam().equals(exam));
        if (hasQuestions && !status.isFull()) {
            home.tasks()
                    .add(
                            status.done() == 0
                                    ? Text.withButton(
                                            "📚 Today's set takes about "
                                                    + status.time().minutes() + " minutes.",
                                            button("Start today's set", exam))
                                    : Text.withButton(
                                            "📚 You have done " + Phrase.count(status.done(), "question")
                                                    + " of today's set.",
                                            button(CONTINUE, exam)));
        } else if (status.done() > 0) {
            home.lines().add(Phrase.of("✅ Today's set is done."));
        }
    }

    private Screen typed(Command command) {
        Member member = command.member();
        ExamName named =
                ExamName.among(command.words(), command.words().isEmpty() ? List.of() : catalogue.exams(member));
        boolean timeGiven = !named.rest().isEmpty();
        if (timeGiven) {
            Matcher time = TIME.matcher(String.join(" ", named.rest()));
            if (!time.matches()) {
                throw new MemberException(
                        "Type `/quiz today`. You can add minutes or an exam: `/quiz today 30`, `/quiz today pmle`.");
            }
            sets.setTime(member, DailyTime.checked(Integer.parseInt(time.group(1)) * (time.group(2) == null ? 1 : 60)));
        }
        SetStep step = sets.next(member, named.exam(), catalogue.examOf(member, command.channel()));
        return view.of(step, command, timeGiven ? sets.time(member) : null);
    }

    private Screen tapped(Click click) {
        Optional<Exam> exam = click.value().equals(HOMES_EXAM)
                ? Optional.empty()
                : Optional.of(catalogue.named(click.member(), List.of(click.value())));
        return view.of(sets.next(click.member(), exam, Optional.empty()), click.asCommand(), null);
    }
}
