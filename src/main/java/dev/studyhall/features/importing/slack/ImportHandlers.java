package dev.studyhall.features.importing.slack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.bank.Owners;
import dev.studyhall.features.corrections.Impact;
import dev.studyhall.features.corrections.slack.Confirmation;
import dev.studyhall.features.importing.ImportRequest;
import dev.studyhall.features.importing.ImportSummary;
import dev.studyhall.features.importing.Importer;
import dev.studyhall.features.importing.Importing;
import dev.studyhall.features.importing.Starters;
import dev.studyhall.formats.KeyRule;
import dev.studyhall.formats.Numbering;
import dev.studyhall.formats.TableColumns;
import dev.studyhall.platform.FileTransfer;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.api.Upload;
import dev.studyhall.platform.slack.blocks.Form;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.slack.route.SlowAction;
import dev.studyhall.platform.slack.route.Submission;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;

/** {@code /quiz import}: the form, the preview and its buttons. */
public final class ImportHandlers {
    static final String NUMBERING = "import_numbering";
    static final String PAGE = "import_page";
    static final String CONFIRM = "import_confirm";
    static final String CANCEL = "import_cancel";
    static final String KEEP = "import_keep";
    static final String TRUST = "import_trust";
    static final String AND_UPDATE = "update";
    static final String AND_KEEP = "keep";
    static final String AND_VOID = "void";

    private final Importing importing;
    private final HeldHandlers held;
    private final Starters starters;
    private final Owners owners;
    private final FileTransfer files;
    private final ImportView view;
    private final Renderer render;

    public ImportHandlers(Services services) {
        this.owners = new Owners(services);
        this.importing = new Importing(services);
        this.held = new HeldHandlers(services);
        this.starters = new Starters(services);
        this.files = services.files();
        this.view = new ImportView(services.render());
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(this::typed, "import", "upload")
                .suggestIf(command -> command.words().isEmpty()
                        || owners.ownsNamed(command.member(), command.channel(), command.words(), ""));
        routes.formThatAsksSlack(ImportForm.ID, this::submitted);
        routes.button(
                ImportForm.MORE,
                Routes.Place.IN_PLACE,
                click -> form(ImportForm.of(click.inputs(), Click.parse(click.value(), Integer::valueOf)), List.of()));
        routes.button(
                NUMBERING,
                Routes.Place.IN_PLACE,
                click -> reading(() ->
                        importing.decide(click.member(), click.id(), Click.parse(click.detail(), Numbering::valueOf))));
        routes.button(
                PAGE,
                Routes.Place.IN_PLACE,
                click -> view.of(importing.reopen(click.member(), click.id()), click.number()));
        routes.button(
                ImportForm.STARTERS,
                Routes.Place.ASIDE,
                click -> new SlowAction(render.card(Phrase.of("⏳ Sending the files…")), progress -> {
                    String prompt = starters.prompt();
                    return view.starters(prompt, starters.send(click.member(), prompt));
                }));
        routes.button(
                ColumnsForm.ID,
                Routes.Place.IN_PLACE,
                click -> ColumnsForm.of(click.id(), importing.table(click.member(), click.id()), render));
        routes.formThatAsksSlack(ColumnsForm.ID, submission -> {
            TableColumns columns = ColumnsForm.read(submission);
            return reading(() -> importing.setColumns(
                    submission.member(), Click.parse(submission.part(0), UUID::fromString), columns));
        });
        routes.button(
                TRUST,
                Routes.Place.IN_PLACE,
                click -> reading(() -> importing.trust(
                        click.member(),
                        click.id(),
                        Click.parse(click.part(0), KeyRule::valueOf),
                        Boolean.parseBoolean(click.part(1)))));
        routes.button(KEEP, Routes.Place.IN_PLACE, this::keep);
        routes.button(CONFIRM, Routes.Place.IN_PLACE, this::confirmed);
        routes.button(CANCEL, Routes.Place.IN_PLACE, click -> {
            importing.cancel(click.member(), click.id());
            return render.card(Phrase.of("Cancelled. Nothing was imported, and I have deleted my copy of the file."));
        });
    }

    private Screen typed(Command command) {
        String exam = command.words().isEmpty() ? null : importing.target(command.member(), command.arguments());
        List<LayoutBlock> above = new ArrayList<>(held.offerTo(command.member()));
        importing
                .waiting(command.member())
                .ifPresent(id -> above.add(Text.withButton(
                        "Your last preview is still waiting.", Widgets.button("Open it", PAGE + ":1", id))));
        return form(ImportForm.blank(exam), above);
    }

    private Screen form(ImportForm form, List<LayoutBlock> above) {
        return new Form(form.view(above), render.card(Phrase.of("The form did not open. Try `/quiz import` again.")));
    }

    private Screen submitted(Submission submission) {
        Member member = submission.member();
        ImportForm form = ImportForm.of(submission.inputs());
        String pasted = form.pasted();
        Optional<Upload> file = submission.inputs().files().stream().findFirst();
        String exam =
                Submission.under(ImportForm.EXAM, () -> importing.target(member, requireNonNullElse(form.exam(), "")));
        if (file.isPresent() != pasted.isBlank()) {
            throw new Submission.Hint(
                    ImportForm.FILE,
                    Phrase.of(
                            file.isPresent()
                                    ? "Give me a file or pasted text, one at a time."
                                    : "Choose a file, or paste questions below."));
        }
        if (file.filter(it -> it.size() > Importing.MAX_BYTES).isPresent()) {
            throw new Submission.Hint(
                    ImportForm.FILE, Phrase.of("A file can be at most 10 MB. Split it, and import each part."));
        }
        return reading(() -> importing.preview(
                member,
                new ImportRequest(exam, form.name(), Set.of()),
                () -> file.map(it -> files.download(member, it, Importing.MAX_BYTES))
                        .orElseGet(() -> pasted.getBytes(UTF_8))));
    }

    private Screen reading(Supplier<Importing.Step> work) {
        return new SlowAction(view.reading(), progress -> view.of(work.get(), 1));
    }

    private Screen keep(Click click) {
        int index = Click.parse(click.part(1), Integer::valueOf);
        return new SlowAction(
                view.reading(),
                progress -> view.of(
                        importing.keep(click.member(), click.id(), index, Boolean.parseBoolean(click.part(2))),
                        click.number()));
    }

    private Screen confirmed(Click click) {
        ImportSummary summary = importing.reopen(click.member(), click.id()).summary();
        Confirmation confirmed = Confirmation.of(click);
        return new SlowAction(view.storing(summary, 0), progress -> {
            try {
                return view.of(importing.confirm(
                        click.member(),
                        click.id(),
                        update(confirmed),
                        confirmed.shown(),
                        stored -> progress.accept(view.storing(summary, stored))));
            } catch (Impact.OutdatedException outdated) {
                return Confirmation.askAgain(
                        view.of(importing.refresh(click.member(), click.id()), 1)
                                .asMessage(),
                        render);
            }
        });
    }

    private static Importer.Update update(Confirmation confirmed) {
        return switch (confirmed.choice()) {
            case AND_UPDATE -> Importer.Update.VOID_REPLACED;
            case AND_KEEP -> Importer.Update.KEEP_ANSWERS;
            case AND_VOID -> Importer.Update.VOID_REWORDED;
            default -> Importer.Update.NONE;
        };
    }
}
