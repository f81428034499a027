package dev.studyhall.features.banks.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.features.banks.Removals;
import dev.studyhall.features.corrections.Impact;
import dev.studyhall.features.corrections.slack.Confirmation;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.slack.route.SlowAction;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Undoing an import and deleting a bank: what it would do, and then doing it. */
public final class RemovalHandlers {
    private static final String DELETING = "Deleting";

    public static final String UNDO = "undo_import";
    static final String DELETE = "delete_bank";
    private static final String UNDO_SURE = "undo_import_sure";
    private static final String DELETE_SURE = "delete_bank_sure";

    private final Removals removals;
    private final Renderer render;

    public RemovalHandlers(Services services) {
        this.removals = new Removals(services);
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.button(UNDO, Routes.Place.IN_PLACE, click -> working(() -> askUndo(click)));
        routes.button(
                UNDO_SURE, Routes.Place.IN_PLACE, click -> unlessOutdated(() -> undo(click), () -> askUndo(click)));
        routes.button(DELETE, Routes.Place.IN_PLACE, click -> working(() -> askDelete(click)));
        routes.button(
                DELETE_SURE,
                Routes.Place.IN_PLACE,
                click -> unlessOutdated(() -> delete(click), () -> askDelete(click)));
    }

    private Card askUndo(Click click) {
        Removals.Removal removal = removals.previewUndo(click.member(), click.id());
        String exam = removal.exam().label();
        List<Phrase> lines = new ArrayList<>();
        if (removal.removed() > 0) {
            lines.add(Phrase.of(
                    "Take the **{}** that this import added out of {}?",
                    Phrase.count(removal.removed(), "question"),
                    exam));
        }
        if (removal.restored() > 0) {
            lines.add(Phrase.of(
                    "Put back the earlier version of the **{}** that this import updated in {}?",
                    Phrase.count(removal.restored(), "question"),
                    exam));
        }
        String label = removal.restored() == 0 ? "Take them out" : "Undo the import";
        return ask(lines, "Undoing", removal, Confirmation.button(label, UNDO_SURE, "", removal.outline(), click.id()));
    }

    private Card undo(Click click) {
        Removals.Removal removal =
                removals.undo(click.member(), click.id(), Confirmation.of(click).shown());
        List<Phrase> lines = new ArrayList<>();
        if (removal.removed() > 0) {
            lines.add(Phrase.of(
                    "Took {} out of the bank. Importing the file again brings them back.",
                    Phrase.count(removal.removed(), "question")));
        }
        if (removal.restored() > 0) {
            lines.add(Phrase.of("Put back the earlier version of {}.", Phrase.count(removal.restored(), "question")));
        }
        List<LayoutBlock> blocks = new ArrayList<>(List.of(render.lines(lines)));
        if (removal.emptied()) {
            blocks.add(Text.withButton(
                    "The bank is empty now.",
                    Widgets.button("Delete the bank", DELETE, removal.exam().id())));
        }
        return render.card(Phrase.of("The import is undone."), blocks);
    }

    private Card askDelete(Click click) {
        Removals.Removal removal = removals.previewDelete(click.member(), click.value());
        return ask(
                List.of(Phrase.of(
                        "Delete **{}** with its {}? This cannot be undone, so export it first if you may want it again.",
                        removal.exam().label(),
                        Phrase.count(removal.removed(), "question"))),
                DELETING,
                removal,
                Confirmation.button("Delete it", DELETE_SURE, "", removal.outline(), click.value()));
    }

    private Card delete(Click click) {
        Exam exam = removals.delete(
                        click.member(), click.value(), Confirmation.of(click).shown())
                .exam();
        return render.card(Phrase.of("{} is deleted, and its id is free again.", exam.label()));
    }

    private Card ask(List<Phrase> question, String action, Removals.Removal removal, ButtonElement sure) {
        List<LayoutBlock> blocks = new ArrayList<>(List.of(render.lines(question)));
        Confirmation.warning(action, removal.impact()).map(render::text).ifPresent(blocks::add);
        if (action.equals(DELETING)) {
            blocks.add(
                    render.text(
                            "Questions that are held back go too, and no export has them. Any study plan for it is removed too, with its cohort and members' exam dates and results."));
        }
        if (!removal.channels().isEmpty()) {
            blocks.add(render.text(
                    "⚠️ **That leaves {} without questions.** I will tell the organisers. ",
                    Phrase.series(
                            removal.channels().stream()
                                    .map(it -> new Phrase.ChannelLink(it.channel()))
                                    .toList(),
                            "and")));
        }
        blocks.add(
                Text.note(
                        "A question that leaves the bank keeps the points of its closed posts. A post that was voided stays void."));
        blocks.add(Widgets.row(
                Widgets.danger(sure),
                Widgets.button("Cancel", BankHandlers.MANAGE, removal.exam().id())));
        return render.card(
                Phrase.of("Please confirm a change to {}.", removal.exam().label()), blocks);
    }

    private Screen unlessOutdated(Supplier<Card> work, Supplier<Card> preview) {
        return working(() -> {
            try {
                return work.get();
            } catch (Impact.OutdatedException outdated) {
                return Confirmation.askAgain(preview.get(), render);
            }
        });
    }

    private Screen working(Supplier<Card> work) {
        return new SlowAction(render.card(Phrase.of("⏳ One moment…")), progress -> work.get());
    }
}
