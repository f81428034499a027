package dev.studyhall.features.banks.slack;

import com.slack.api.model.block.InputBlock;
import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.bank.Owners;
import dev.studyhall.core.bank.WorkspaceBank;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.core.question.Wording;
import dev.studyhall.features.banks.BankAdmin;
import dev.studyhall.platform.FileTransfer;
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
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.slack.route.SlowAction;
import dev.studyhall.platform.slack.route.Submission;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** {@code /quiz export}, and what else a bank's owners do with all of it. */
public final class BankHandlers {
    public static final String MANAGE = "manage";
    private static final String OPEN_TO_ALL = "open_to_all";
    private static final String RENAME = "rename_bank";
    private static final String EXPORT = "export";
    private static final String OWNERS = "owners";
    private static final int IMPORTS_SHOWN = 10;

    private final BankAdmin admin;
    private final Owners owners;
    private final Catalogue catalogue;
    private final FileTransfer files;
    private final Renderer render;

    public BankHandlers(Services services) {
        this.admin = new BankAdmin(services);
        this.owners = new Owners(services);
        this.catalogue = new Catalogue(services);
        this.files = services.files();
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(this::typed, "export")
                .suggestIf(command ->
                        owners.ownsNamed(command.member(), command.channel(), command.words(), "|yaml|json|csv"));
        routes.button(
                EXPORT,
                Routes.Place.ASIDE,
                click -> new SlowAction(
                        render.card(Phrase.of("⏳ Writing the file…")),
                        progress -> export(click.member(), click.value(), click.detail())));
        routes.button(MANAGE, Routes.Place.IN_PLACE, click -> manage(click.member(), click.value()));
        routes.button(
                OWNERS,
                Routes.Place.IN_PLACE,
                click -> ownersForm(owners.require(click.member(), click.value(), "change")));
        routes.formThatAsksSlack(OWNERS, submission -> {
            Set<String> named = Set.copyOf(submission.inputs().all(OWNERS));
            owners.name(submission.member(), submission.metadata(), named);
            return render.card(Phrase.of("Saved. {}", ownership(named)));
        });
        routes.button(OPEN_TO_ALL, Routes.Place.IN_PLACE, click -> {
            owners.setOpenToAll(click.member(), click.value(), Boolean.parseBoolean(click.detail()));
            return manage(click.member(), click.value());
        });
        routes.button(
                RENAME,
                Routes.Place.IN_PLACE,
                click -> renameForm(owners.requirePrivate(click.member(), click.value(), "rename")
                        .exam()));
        routes.formThatAsksSlack(RENAME, submission -> {
            String name = submission
                    .inputs()
                    .one(RENAME)
                    .map(Wording::plain)
                    .filter(it -> !Words.squeezed(it).isEmpty())
                    .orElseThrow(() ->
                            new Submission.Hint(RENAME, Phrase.of("Give it a name with letters or digits in it.")));
            admin.rename(submission.member(), submission.metadata(), name);
            return manage(submission.member(), submission.metadata());
        });
    }

    private Screen typed(Command command) {
        List<Exam> exams = catalogue.exams(command.member());
        ExamName named = ExamName.among(command.words(), exams);
        List<String> rest = named.rest().stream()
                .map(word -> word.replaceFirst("^\\.", "").replace("yml", "yaml"))
                .filter(word -> !word.equals("as") && !word.equals("to"))
                .toList();
        Optional<Exam> exam = named.exam().or(() -> catalogue.examOf(command.member(), command.channel()));
        if (exam.isEmpty() || rest.size() > 1 || !BankAdmin.FORMATS.containsAll(rest)) {
            throw new MemberException(
                    "Type `/quiz export`, an exam ({}) and a format: `yaml`, `json` or `csv`.",
                    ExamName.choices(exams));
        }
        return export(command.member(), exam.get().id(), rest.isEmpty() ? "yaml" : rest.get(0));
    }

    private Card export(Member member, String exam, String format) {
        return admin.export(member, exam, format, export -> {
            if (!files.send(member, export.fileName(), export.contents())) {
                throw new MemberException(
                        "Slack did not take the file. Try again, or ask whoever runs Studyhall for `studyhall export {}`.",
                        exam);
            }
            return render.card(Phrase.of(
                    "I have sent you `{}` in a direct message. It holds {}, with their answers.",
                    export.fileName(),
                    Phrase.count(export.questions(), "question")));
        });
    }

    private Card manage(Member member, String examId) {
        BankAdmin.Contents contents = admin.contents(member, examId);
        WorkspaceBank bank = contents.bank();
        List<LayoutBlock> blocks = new ArrayList<>(List.of(
                Text.header("Manage " + bank.exam().label()),
                render.lines(List.of(
                        Phrase.of(
                                "**{}** has {}{}.",
                                bank.exam().name(),
                                Phrase.count(bank.size(), "question"),
                                bank.isPrivate()
                                        ? ", for this workspace only"
                                        : ", of which this workspace added " + Phrase.number(bank.own())),
                        ownership(bank.owners())))));
        blocks.add(Widgets.row(Stream.concat(
                        Stream.of(Widgets.button("Choose owners", OWNERS, examId)),
                        BankAdmin.FORMATS.stream()
                                .map(format -> Widgets.button(
                                        "Export " + format.toUpperCase(Locale.ROOT), EXPORT + ":" + format, examId)))
                .toList()));
        blocks.add(
                bank.openToAll()
                        ? Text.withButton(
                                "Any member can add questions and edit their own, without approval.",
                                Widgets.button("Require approval", OPEN_TO_ALL + ":false", examId))
                        : Text.withButton(
                                "What other members write or edit waits for an owner or an admin.",
                                Widgets.button("Skip approval", OPEN_TO_ALL + ":true", examId)));
        contents.imports().stream()
                .limit(IMPORTS_SHOWN)
                .forEach(done -> blocks.add(Text.withButton(
                        Phrase.count(done.added(), "question") + " imported"
                                + (done.updated() == 0 ? "" : " and " + Phrase.number(done.updated()) + " updated")
                                + " on "
                                + Phrase.day(LocalDate.ofInstant(done.at(), ZoneOffset.UTC))
                                + (done.member() == null
                                        ? ", from the command line"
                                        : done.member().equals(member.id()) ? ", by you" : ""),
                        Widgets.button("Undo", RemovalHandlers.UNDO, done.id()))));
        if (bank.isPrivate()) {
            blocks.add(Widgets.row(
                    Widgets.button("Rename", RENAME, examId),
                    Widgets.button("Delete the bank", RemovalHandlers.DELETE, examId)));
        }
        blocks.add(
                render.tip(
                        "`/quiz import` and `/quiz add` bring questions, `/quiz edit` finds one, and `/quiz reports` lists what was reported or waits for approval."));
        return render.card(Phrase.of("The {} bank.", bank.exam().label()), blocks);
    }

    private Screen ownersForm(WorkspaceBank bank) {
        return new Form(
                Widgets.form(
                        "Owners of " + bank.exam().label(),
                        "Save",
                        OWNERS,
                        bank.exam().id(),
                        List.of(
                                FormFields.optional(
                                        FormFields.hinted(
                                                FormFields.members(
                                                        OWNERS, "Owners", bank.owners(), WorkspaceBank.MAX_OWNERS),
                                                "They can import, edit, re-key and export, and they approve what others write. So can workspace admins.")))),
                render.card(Phrase.of("The form did not open. Try the button again.")));
    }

    private Screen renameForm(Exam exam) {
        InputBlock name = FormFields.line(
                RENAME, "Name", Words.shortened(exam.name(), WorkspaceBank.MAX_NAME), WorkspaceBank.MAX_NAME);
        return new Form(
                Widgets.form(
                        "Rename " + exam.label(),
                        "Save",
                        RENAME,
                        exam.id(),
                        List.of(FormFields.hinted(name, "Its id, " + exam.id() + ", stays as it is."))),
                render.card(Phrase.of("The form did not open. Try the button again.")));
    }

    private static Phrase ownership(Set<String> named) {
        return named.isEmpty()
                ? Phrase.of("It has no owners besides the workspace's admins.")
                : Phrase.of(
                        "Its owners are the admins and {}.",
                        Phrase.series(
                                named.stream().sorted().map(Phrase.Mention::new).toList(), "and"));
    }
}
