package dev.studyhall.features.disputes.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.slack.QuestionBlocks;
import dev.studyhall.core.answer.slack.ReasonBlocks;
import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.QuestionVersion;
import dev.studyhall.core.key.KeyAccess;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.features.disputes.Case;
import dev.studyhall.features.disputes.Report;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Pages;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.RichText;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.TextRun;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One question with its reports, and the buttons for whatever its viewer may do about it. */
final class CaseView {
    private static final int POSTS_SHOWN = 3;

    private final Renderer render;
    private final Registry registry;

    CaseView(Services services) {
        this.registry = services.registry();
        this.render = services.render();
    }

    static String state(Listing listing) {
        return switch (listing.state()) {
            case LIVE -> "In use";
            case PROPOSED -> "Waiting for approval";
            case WITHDRAWN, UNDONE -> "Withdrawn";
        };
    }

    Card of(Case found, int page) {
        Listing listing = found.listing();
        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.note(QuestionBlocks.dotted(Stream.of(
                found.revision().exam().label(),
                listing.code(),
                state(listing),
                Phrase.count(found.answers(), "answer"))))));
        if (found.key() instanceof KeyAccess.Locked locked) {
            blocks.add(render.text("🔒 {}", locked.reason()));
            blocks.addAll(QuestionBlocks.stem(listing.asked()));
        } else {
            blocks.addAll(Pages.page(body(found), page, CaseHandlers.CASE, listing.questionId()));
            List<ButtonElement> buttons = buttons(found);
            if (!buttons.isEmpty()) {
                blocks.add(Widgets.row(buttons));
            }
        }
        found.voidable().stream()
                .filter(it -> !it.voided())
                .limit(POSTS_SHOWN)
                .forEach(posted -> blocks.add(Text.markedUpWithButton(
                        "Posted in <#" + posted.channel() + "> on " + Phrase.day(posted.date())
                                + (posted.kind().equals("post") ? "" : ", as a " + posted.kind()),
                        Widgets.button("Void", CaseHandlers.VOID, posted.id()))));
        return new Card("Review a question", "A " + found.revision().exam().label() + " question to look at.", blocks);
    }

    private List<LayoutBlock> body(Case found) {
        LetteredQuestion lettered = found.lettered();
        List<LayoutBlock> blocks = new ArrayList<>();
        found.reports().stream()
                .collect(Collectors.groupingBy(Report::reason, LinkedHashMap::new, Collectors.toList()))
                .forEach((reason, reports) -> {
                    blocks.add(render.text(
                            "🚩 **{}**{}",
                            ReportHandlers.inWords(reason),
                            reports.size() == 1 ? "" : " (" + reports.size() + ")"));
                    reports.forEach(report -> blocks.addAll(note(report, lettered)));
                });
        String writer = found.listing().writer();
        if (writer != null) {
            blocks.add(render.text("Written by {}", new Phrase.Mention(writer)));
        }
        if (found.ownEdit().isPresent()) {
            blocks.add(
                    render.text(
                            "⏳ Your edit waits for approval, and **Edit** carries on from it. Below is the version before it."));
        } else if (found.power() == Case.Power.OWNER && found.proposedEdit().isPresent()) {
            blocks.add(
                    render.text(
                            "Below is the version before the edit. To approve the edit, read it and save it. **Dismiss** declines it."));
        }
        if (!blocks.isEmpty()) {
            blocks.add(Text.divider());
        }
        blocks.addAll(QuestionBlocks.stem(lettered.withoutKey()));
        blocks.addAll(ReasonBlocks.options(lettered));
        blocks.addAll(ReasonBlocks.lessons(lettered.question()));
        return blocks;
    }

    /** Each showing is shuffled, so a note's "B" need not be the B on this screen. */
    private static List<LayoutBlock> note(Report report, LetteredQuestion lettered) {
        if (report.note() == null) {
            return List.of();
        }
        List<LayoutBlock> blocks = new ArrayList<>(
                new RichText().quote().add(TextRun.plain(report.note())).blocks());
        if (report.reporter() != null && !report.order().equals(lettered.order())) {
            blocks.add(Text.note("They saw other letters: "
                    + IntStream.range(0, report.order().size())
                            .mapToObj(place -> "their " + Character.toString('A' + place) + " is "
                                    + lettered.letters(Set.of(report.order().get(place))).stream()
                                            .findFirst()
                                            .orElse("gone"))
                            .collect(Collectors.joining(", "))
                    + "."));
        }
        return blocks;
    }

    private List<ButtonElement> buttons(Case found) {
        Listing listing = found.listing();
        long id = listing.questionId();
        boolean proposed = listing.state() == Listing.State.PROPOSED;
        boolean owner = found.power() == Case.Power.OWNER;
        List<ButtonElement> buttons = new ArrayList<>();
        if (owner && (proposed || listing.state() == Listing.State.WITHDRAWN)) {
            buttons.add(Widgets.primary(
                    Widgets.button(proposed ? "Approve" : "Restore", CaseHandlers.ADMIT, QuestionVersion.of(listing))));
        }
        registry.all(CaseButtons.class).forEach(feature -> buttons.addAll(feature.of(found)));
        if (found.mayEdit() && (proposed || listing.state() == Listing.State.LIVE)) {
            buttons.add(Widgets.button(proposed && owner ? "Decline" : "Withdraw", CaseHandlers.WITHDRAW, id));
        }
        if (!found.reports().isEmpty() && !proposed) {
            buttons.add(Widgets.button("Dismiss", CaseHandlers.DISMISS, id));
        }
        return buttons;
    }
}
