package dev.studyhall.core.answer.slack;

import com.slack.api.model.block.ActionsBlock;
import com.slack.api.model.block.InputBlock;
import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.composition.OptionObject;
import com.slack.api.model.block.element.BlockElement;
import com.slack.api.model.block.element.RadioButtonsElement;
import com.slack.api.model.view.View;
import dev.studyhall.core.answer.Reply;
import dev.studyhall.platform.Batches;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.FormFields;
import dev.studyhall.platform.slack.blocks.RichText;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.TextRun;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Routes;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/** The private answer pad: the {@code question} or a reminder of it, boxes to tick, and Submit. As a message, its button has {@code submitAction}. */
public record PadView(Reply.Ask pad, List<LayoutBlock> question, String submitAction) implements Screen {
    static final String FIRST_INPUT = "pad:0";

    @Override
    public View asModal() {
        List<LayoutBlock> blocks = new ArrayList<>(question);
        List<BlockElement> groups = groups();
        for (int i = 0; i < groups.size(); i++) {
            InputBlock input = Widgets.input("pad:" + i, i == 0 ? "Your answer" : "More options", groups.get(i));
            input.setOptional(groups.size() > 1);
            blocks.add(input);
        }
        return Widgets.form(
                pad.exam().label() + " question",
                "Submit",
                AnswerHandlers.PAD,
                pad.showing().id().toString(),
                blocks);
    }

    @Override
    public Card asMessage() {
        List<LayoutBlock> blocks = new ArrayList<>(question);
        if (pad.miscounted()) {
            // At both ends, because a long question fills a phone's screen and a client may show either.
            List<LayoutBlock> hint =
                    new RichText().add(TextRun.bold("⚠️ " + hint(pad))).blocks();
            blocks.addAll(0, question.size() > 1 ? hint : List.of());
            blocks.addAll(hint);
        }
        ActionsBlock boxes = Widgets.row(groups());
        // Slack applies initial ticks only to a block that it has not seen, so the id follows them and the question.
        boxes.setBlockId("pad:" + pad.showing().id() + ":" + pad.miscounted() + ":"
                + String.join("", new TreeSet<>(pad.tickedLetters())));
        blocks.add(boxes);
        blocks.add(Widgets.row(Widgets.primary(
                Widgets.button("Submit", submitAction, pad.showing().id()))));
        return new Card(
                "Your answer",
                pad.exam().label() + " question. " + QuestionBlocks.choose(pad.question()) + ", then submit.",
                blocks);
    }

    static String hint(Reply.Ask pad) {
        int ticked = pad.tickedLetters().size();
        return "You ticked " + (ticked == 0 ? "none" : ticked) + ", and it takes "
                + pad.question().choose() + ". Nothing was counted, so try again.";
    }

    private List<BlockElement> groups() {
        List<OptionObject> all = pad.question().lines().stream()
                .map(line -> Widgets.option(line.letter(), line.letter()))
                .toList();
        // A radio button cannot be cleared, so it serves only when one group holds every option.
        boolean radio = pad.question().choose() == 1 && all.size() <= FormFields.GROUP_SIZE;
        List<BlockElement> groups = new ArrayList<>();
        for (List<OptionObject> options : Batches.of(all, FormFields.GROUP_SIZE)) {
            List<OptionObject> ticked = options.stream()
                    .filter(option -> pad.tickedLetters().contains(option.getValue()))
                    .toList();
            String actionId = Routes.TICK + ":" + groups.size();
            groups.add(
                    radio
                            ? RadioButtonsElement.builder()
                                    .actionId(actionId)
                                    .options(options)
                                    .initialOption(ticked.isEmpty() ? null : ticked.get(0))
                                    .build()
                            : FormFields.boxes(actionId, options, pad.tickedLetters()));
        }
        return groups;
    }
}
