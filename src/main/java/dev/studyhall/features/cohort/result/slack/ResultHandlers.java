package dev.studyhall.features.cohort.result.slack;

import com.slack.api.model.block.InputBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.learning.Goal;
import dev.studyhall.features.cohort.result.ExamResult;
import dev.studyhall.features.cohort.result.ExamResults;
import dev.studyhall.features.goals.Reminders;
import dev.studyhall.features.guide.slack.HelpButton;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.home.slack.HomeContent;
import dev.studyhall.features.home.slack.HomeSection;
import dev.studyhall.features.practice.slack.OlderBank;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Form;
import dev.studyhall.platform.slack.blocks.FormFields;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.slack.route.Submission;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.time.Period;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** {@code /quiz passed}, and the answers to "How did it go?". */
public final class ResultHandlers implements HomeSection, HelpButton {
    private static final String VERB = "passed";
    private static final String HERE = "result_here";
    private static final int USUAL_WEEKS = 4;
    private static final int DAYS_ON_HOME = 30;

    private final ExamResults results;
    private final Reminders reminders;
    private final Catalogue catalogue;
    private final OlderBank olderBank;
    private final ResultView view;
    private final Renderer render;

    public ResultHandlers(Services services) {
        this.results = new ExamResults(services);
        this.reminders = new Reminders(services);
        this.catalogue = new Catalogue(services);
        this.olderBank = new OlderBank(services, VERB);
        this.view = new ResultView(services);
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(olderBank.before(this::typed), VERB)
                .suggestIf(command -> catalogue.isOnlyAnExam(command.member(), command.words()));
        routes.button(HERE, Routes.Place.IN_PLACE, click -> typed(click.asCommand()));
        routes.button(ResultView.ASK, Routes.Place.IN_PLACE, click -> question(click.member(), exam(click)));
        routes.button(ResultView.RECORD, Routes.Place.IN_PLACE, this::record);
        routes.button(ResultView.SHARE, Routes.Place.IN_PLACE, click -> {
            ExamResults.Own own = results.setShared(click.member(), exam(click), Boolean.parseBoolean(click.detail()));
            return isNotYet(own) ? view.notYet(own) : question(click.member(), own.exam());
        });
        routes.button(ResultView.REMOVE, Routes.Place.IN_PLACE, click -> {
            results.remove(click.member(), exam(click));
            return render.card(Phrase.of(
                    "Your result is removed. `/quiz goal` sets an exam date, and `/quiz remind` a reminder."));
        });
        routes.button(
                ResultView.CELEBRATE,
                Routes.Place.ASIDE,
                click -> render.card(Phrase.of(
                        results.celebrate(click.member(), exam(click), click.detail())
                                ? "🎉 I am telling {} now."
                                : "{} has been told already.",
                        new Phrase.ChannelLink(click.detail()))));
        routes.button(ResultView.DATE, Routes.Place.ASIDE, click -> dateForm(results.own(click.member(), exam(click))));
        routes.formThatAsksSlack(ResultView.DATE, submission -> {
            Exam exam = catalogue.named(submission.member(), List.of(submission.metadata()));
            LocalDate date = submission.inputs().date(ResultView.DATE);
            return next(
                    submission.member(),
                    Submission.under(ResultView.DATE, () -> results.setNextDate(submission.member(), exam, date)));
        });
        routes.button(
                ResultView.RETAKE,
                Routes.Place.IN_PLACE,
                click -> next(click.member(), results.own(click.member(), exam(click))));
    }

    @Override
    public void addToHome(Overview overview, HomeContent home) {
        LocalDate today = overview.learner().today();
        results.awaited(overview.member(), new Period.Dates(today.minusDays(DAYS_ON_HOME), today.minusDays(1)))
                .forEach(exam -> home.tasks()
                        .add(Text.withButton(
                                "🎓 How did your " + exam.toUpperCase(Locale.ROOT) + " exam go?",
                                ResultView.askButton(exam))));
    }

    @Override
    public Optional<ButtonElement> underHelp(Member member) {
        return olderBank.existsFor(member)
                ? Optional.of(Widgets.button("Record a result", HERE, VERB))
                : Optional.empty();
    }

    private Screen typed(Command command) {
        Member member = command.member();
        List<String> words = command.words().stream()
                .filter(word -> !word.matches("my|the|exam|it|!+"))
                .toList();
        if (!words.isEmpty()) {
            return question(member, catalogue.named(member, words));
        }
        List<Goal> dates = results.dates(member);
        Optional<Exam> exam = dates.size() == 1
                ? Optional.of(catalogue.named(member, List.of(dates.get(0).exam())))
                : catalogue.examOf(member, command.channel());
        if (exam.isPresent()) {
            return question(member, exam.get());
        }
        Phrase which = Phrase.of("Which exam did you take?");
        return render.card(
                which,
                List.of(
                        render.text(which),
                        Widgets.row(catalogue.exams(member).stream()
                                .limit(Widgets.MAX_IN_A_ROW)
                                .map(it -> Widgets.button(it.label(), ResultView.ASK + ":" + it.id(), it.id()))
                                .toList())));
    }

    private Card question(Member member, Exam exam) {
        ExamResults.Own own = results.own(member, exam);
        Card card = view.question(exam, own.result(), own.inCohort());
        return isNotYet(own) ? view.withRetake(card, own) : card;
    }

    private Card record(Click click) {
        Member member = click.member();
        ExamResult.Outcome outcome = Click.parse(click.detail(), ExamResult.Outcome::valueOf);
        ExamResults.Own own = results.record(member, exam(click), outcome);
        return switch (outcome) {
            case PASSED ->
                view.passed(
                        own,
                        results.channels(member, own.exam()),
                        reminders.of(member).isPresent());
            case NOT_YET -> view.notYet(own);
            case PENDING -> view.pending(own.exam());
        };
    }

    private static Form dateForm(ExamResults.Own own) {
        InputBlock date =
                FormFields.date(ResultView.DATE, "New exam date", own.today().plusWeeks(USUAL_WEEKS));
        return Form.behindButton(Widgets.form(
                own.exam().label() + " exam",
                "Save",
                ResultView.DATE,
                own.exam().id(),
                List.of(
                        isNotYet(own)
                                ? FormFields.hinted(
                                        date,
                                        "Check how long your exam makes you wait before a retake. Google's first wait is 14 days.")
                                : date)));
    }

    private Card next(Member member, ExamResults.Own own) {
        Goal goal = own.next().orElseThrow(MemberException::stale);
        return isNotYet(own)
                ? view.retake(own, goal, results.weakDomains(member, own.exam()))
                : render.card(Phrase.of(
                        "🎯 Your {} exam is now on **{}**. I'll ask again the day after.",
                        own.exam().label(),
                        Phrase.day(goal.date())));
    }

    private static boolean isNotYet(ExamResults.Own own) {
        return own.result()
                .filter(it -> it.outcome() == ExamResult.Outcome.NOT_YET)
                .isPresent();
    }

    private Exam exam(Click click) {
        return catalogue.named(click.member(), List.of(click.value()));
    }
}
