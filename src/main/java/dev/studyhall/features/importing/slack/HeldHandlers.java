package dev.studyhall.features.importing.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.slack.QuestionBlocks;
import dev.studyhall.core.answer.slack.ReasonBlocks;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.features.disputes.slack.CaseHandlers;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.home.slack.HomeContent;
import dev.studyhall.features.home.slack.HomeSection;
import dev.studyhall.features.importing.HeldQuestions;
import dev.studyhall.formats.KeyRule;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Pages;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The screens on which owners check the questions that an import held back. */
public final class HeldHandlers implements HomeSection {
    private static final String LIST = "held";
    private static final String SHOW = "held_show";
    private static final String DECIDE = "held_decide";
    private static final String TITLE = "Held-back questions";
    private static final int RULES_SHOWN = 20;

    private final HeldQuestions held;
    private final Renderer render;

    public HeldHandlers(Services services) {
        this.held = new HeldQuestions(services);
        this.render = services.render();
    }

    static LayoutBlock offer(int count) {
        return Text.withButton(
                "❓ " + Phrase.count(count, "imported question") + (count == 1 ? " is" : " are")
                        + " held back until you check the answers.",
                Widgets.button("Check them", LIST, "all"));
    }

    /** Nothing when none waits for this member. */
    List<LayoutBlock> offerTo(Member member) {
        int count =
                held.of(member).stream().mapToInt(HeldQuestions.Batch::count).sum();
        return count == 0 ? List.of() : List.of(offer(count));
    }

    public void addTo(Routes routes) {
        routes.button(LIST, Routes.Place.IN_PLACE, click -> list(click.member(), List.of()));
        routes.button(
                SHOW,
                Routes.Place.IN_PLACE,
                click -> held.example(click.member(), click.value(), rule(click), last(click), click.number())
                        .map(this::example)
                        .orElseGet(() -> list(click.member(), List.of())));
        routes.button(DECIDE, Routes.Place.IN_PLACE, click -> {
            boolean confirm = click.number() == 1;
            int count = held.decide(click.member(), click.value(), rule(click), last(click), confirm);
            return list(
                    click.member(),
                    List.of(render.text(
                            count == 0
                                    ? Phrase.of("Those were already decided or have been edited, so nothing changed.")
                                    : Phrase.of(
                                            confirm ? "✅ **{}** now in use." : "**{}** discarded.",
                                            Phrase.count(count, "question")))));
        });
    }

    @Override
    public void addToHome(Overview overview, HomeContent home) {
        home.forOrganisers().addAll(offerTo(overview.member()));
    }

    private Card list(Member member, List<LayoutBlock> above) {
        List<HeldQuestions.Batch> batches = held.of(member);
        List<LayoutBlock> blocks = new ArrayList<>(above);
        blocks.add(render.text(
                batches.isEmpty()
                        ? "No question is held back for you to check."
                        : "I am not sure of these answers, so nobody is asked the questions yet."));
        batches.stream()
                .limit(RULES_SHOWN)
                .forEach(batch -> blocks.add(Text.withButton(
                        batch.exam().toUpperCase(Locale.ROOT) + ", " + Phrase.count(batch.count(), "question") + ": "
                                + batch.rule().description() + ".",
                        button("Check", SHOW, 1, batch))));
        return new Card(TITLE, "Questions that are held back.", blocks);
    }

    private Card example(HeldQuestions.Example example) {
        HeldQuestions.Batch batch = example.batch();
        LetteredQuestion lettered =
                LetteredQuestion.asWritten(example.revealed().question());
        List<LayoutBlock> blocks = new ArrayList<>(List.of(
                Text.note(example.place() + " of " + Phrase.number(batch.count()) + "  ·  "
                        + batch.rule().description()),
                render.text(
                        "Line {} of the file says `{}`. The answer would be **{}**.",
                        example.evidence().line(),
                        example.evidence().quote(),
                        ReasonBlocks.letters(lettered, lettered.question().key())),
                Text.divider()));
        blocks.addAll(Pages.first(QuestionBlocks.question(lettered.withoutKey())));
        String all = batch.count() == 1 ? "it" : "all " + Phrase.number(batch.count());
        boolean showsKey = batch.rule() == KeyRule.KEY_SHOWN;
        if (showsKey) {
            blocks.add(render.text("⚠️ " + ReadingBlocks.KEY_SHOWN));
        }
        List<ButtonElement> buttons = new ArrayList<>(List.of(
                showsKey
                        ? button("Use " + all + " as written", DECIDE, 1, batch)
                        : Widgets.primary(button("Confirm " + all, DECIDE, 1, batch))));

        if (batch.count() > 1) {
            buttons.add(button("Next", SHOW, example.place() + 1, batch));
        }
        buttons.addAll(List.of(
                CaseHandlers.button("Edit this one", example.questionId()),
                Widgets.confirmed(
                        button("Discard " + all, DECIDE, 0, batch),
                        "This takes " + Phrase.count(batch.count(), "question")
                                + " out of the bank, with any edits.")));
        blocks.add(Widgets.row(buttons));
        return new Card(TITLE, "A question that is held back.", blocks);
    }

    private static ButtonElement button(String label, String action, int number, HeldQuestions.Batch batch) {
        return Widgets.button(label, action + ":" + number + ":" + batch.rule() + ":" + batch.last(), batch.exam());
    }

    private static KeyRule rule(Click click) {
        return Click.parse(click.part(1), KeyRule::valueOf);
    }

    private static long last(Click click) {
        return Click.parse(click.part(2), Long::valueOf);
    }
}
