package dev.studyhall.features.authoring.slack;

import com.slack.api.model.block.element.ButtonElement;
import com.slack.api.model.view.View;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.bank.QuestionVersion;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.core.question.Question;
import dev.studyhall.features.authoring.Authoring;
import dev.studyhall.features.authoring.WrittenQuestion;
import dev.studyhall.features.corrections.Impact;
import dev.studyhall.features.corrections.slack.Confirmation;
import dev.studyhall.features.disputes.Case;
import dev.studyhall.features.disputes.Cases;
import dev.studyhall.features.disputes.slack.CaseButtons;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Form;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Inputs;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.slack.route.SlowAction;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code /quiz add}, editing and re-keying: a form, then a preview, then saving. */
public final class WritingHandlers implements CaseButtons {
    private static final String EDIT = "edit";
    private static final String REKEY = "rekey";
    private static final String PROPOSAL = "proposed_edit";
    static final String ADD = "add";
    static final String PAGE = "draft_page";
    static final String RESUME = "draft_resume";
    static final String SAVE = "draft_save";
    static final String AND_VOID = "void";

    private final Authoring authoring;
    private final Cases cases;
    private final Catalogue catalogue;
    private final DraftView drafts;
    private final Renderer render;

    public WritingHandlers(Services services) {
        this.authoring = new Authoring(services);
        this.cases = new Cases(services);
        this.catalogue = new Catalogue(services);
        this.drafts = new DraftView(services.render());
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(this::typed, "add", "write").suggestIf(command -> {
            ExamName named = catalogue.namedOrChannels(command.member(), command.channel(), command.words());
            return named.exam().isPresent() && named.rest().isEmpty();
        });
        routes.button(ADD, Routes.Place.IN_PLACE, click -> form(click.member(), click.value(), null, FormValues.BLANK));
        routes.button(
                EDIT,
                Routes.Place.IN_PLACE,
                click -> form(click.member(), authoring.open(click.member(), click.serial())));
        routes.button(
                RESUME,
                Routes.Place.IN_PLACE,
                click -> form(click.member(), authoring.written(click.member(), click.id())));
        routes.button(QuestionForm.MORE, Routes.Place.IN_PLACE, click -> {
            QuestionForm form = QuestionForm.parse(click.value());
            return form(
                    click.member(),
                    form.exam(),
                    form.base(),
                    entries(click.inputs(), form, question(base(click.member(), form))));
        });
        routes.formThatAsksSlack(QuestionForm.ID, submission -> {
            QuestionForm form = QuestionForm.parse(submission.metadata());
            Case base = base(submission.member(), form);
            Question written =
                    entries(submission.inputs(), form, question(base)).question(question(base));
            return preview(submission.member(), new WrittenQuestion(form.exam(), form.base(), written), base);
        });
        routes.button(REKEY, Routes.Place.IN_PLACE, click -> {
            Case found = cases.editable(click.member(), click.serial());
            return unlessItFails(
                    RekeyForm.view(found.lettered(), found.listing().exam(), QuestionVersion.of(found.listing())));
        });
        routes.formThatAsksSlack(RekeyForm.ID, submission -> {
            Case base = authoring.base(submission.member(), RekeyForm.version(submission));
            return preview(
                    submission.member(),
                    RekeyForm.read(submission, base.key().requireVisible().question()),
                    base);
        });
        routes.button(PROPOSAL, Routes.Place.IN_PLACE, click -> {
            Case found = cases.editable(click.member(), click.serial());
            Question proposed = found.proposedEdit().orElseThrow(MemberException::stale);
            return preview(
                    click.member(),
                    new WrittenQuestion(found.listing().exam(), QuestionVersion.of(found.listing()), proposed),
                    found);
        });
        routes.button(
                PAGE,
                Routes.Place.IN_PLACE,
                click -> drafts.of(authoring.preview(click.member(), click.id()), click.number()));
        routes.button(
                SAVE,
                Routes.Place.IN_PLACE,
                click -> new SlowAction(render.card(Phrase.of("⏳ Saving…")), progress -> save(click)));
    }

    @Override
    public List<ButtonElement> of(Case found) {
        long id = found.listing().questionId();
        List<ButtonElement> buttons = new ArrayList<>();
        if (found.power() == Case.Power.OWNER && found.proposedEdit().isPresent()) {
            buttons.add(Widgets.primary(Widgets.button("Read the edit", PROPOSAL, id)));
        }
        if (found.mayEdit() && found.ownEdit().isEmpty()) {
            buttons.add(Widgets.button("Change the answer", REKEY, id));
        }
        if (found.mayEdit()) {
            buttons.add(Widgets.button("Edit", EDIT, id));
        }
        return buttons;
    }

    private Screen save(Click click) {
        Confirmation confirmed = Confirmation.of(click);
        try {
            return drafts.of(authoring.save(
                    click.member(), click.id(), confirmed.choice().equals(AND_VOID), confirmed.shown()));
        } catch (Impact.OutdatedException outdated) {
            return Confirmation.askAgain(drafts.of(authoring.preview(click.member(), click.id()), 1), render);
        }
    }

    private Screen typed(Command command) {
        List<Exam> exams = catalogue.exams(command.member());
        ExamName named = ExamName.among(command.words(), exams);
        Optional<String> exam = command.words().isEmpty()
                ? catalogue.examOf(command.member(), command.channel()).map(Exam::id)
                : Optional.of(named.exam()
                        .filter(it -> named.rest().isEmpty())
                        .map(Exam::id)
                        .orElse(command.arguments()));
        if (command.words().size() > 2) {
            throw new MemberException(
                    "Type only the exam, like `/quiz add pmle`. The question goes in the form that opens.");
        }
        return exam.map(id -> form(command.member(), id, null, FormValues.BLANK))
                .orElseThrow(() -> new MemberException(
                        "Which exam is it for? Type `/quiz add` with {}, or with a new id to start a bank.",
                        ExamName.choices(exams)));
    }

    private Screen form(Member member, WrittenQuestion written) {
        return form(member, written.exam(), written.base(), FormValues.of(written.question()));
    }

    private Screen form(Member member, String exam, @Nullable QuestionVersion base, FormValues entries) {
        Authoring.Target target = authoring.target(member, exam);
        return unlessItFails(new QuestionForm(target.exam().id(), base, entries.options()).view(target, entries));
    }

    private Screen unlessItFails(View form) {
        return new Form(
                form, render.card(Phrase.of("The form did not open, and nothing was changed. Please try again.")));
    }

    private static @Nullable Question question(@Nullable Case base) {
        return base == null ? null : base.key().requireVisible().question();
    }

    private @Nullable Case base(Member member, QuestionForm form) {
        QuestionVersion base = form.base();
        return base == null ? null : authoring.base(member, base);
    }

    private static FormValues entries(Inputs inputs, QuestionForm form, @Nullable Question base) {
        return FormValues.of(inputs, form.options(), base == null ? FormValues.BLANK : FormValues.of(base));
    }

    private Screen preview(Member member, WrittenQuestion written, @Nullable Case base) {
        return drafts.of(authoring.draft(member, written, base), 1);
    }
}
