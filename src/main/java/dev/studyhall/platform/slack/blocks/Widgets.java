package dev.studyhall.platform.slack.blocks;

import com.slack.api.model.block.ActionsBlock;
import com.slack.api.model.block.InputBlock;
import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.composition.ConfirmationDialogObject;
import com.slack.api.model.block.composition.OptionObject;
import com.slack.api.model.block.composition.PlainTextObject;
import com.slack.api.model.block.element.BlockElement;
import com.slack.api.model.block.element.ButtonElement;
import com.slack.api.model.view.View;
import com.slack.api.model.view.ViewClose;
import com.slack.api.model.view.ViewSubmit;
import com.slack.api.model.view.ViewTitle;
import dev.studyhall.platform.Batches;
import dev.studyhall.platform.text.Words;
import java.util.List;

/** Buttons, inputs and modals. Labels are cut to Slack's limits, so whatever must be read in full goes elsewhere. */
public final class Widgets {
    /** The most buttons that Slack puts in a row. */
    public static final int MAX_IN_A_ROW = 25;

    /** The action of a button that runs a command. */
    public static final String RUN = "run";

    /** Slack folds any more away. */
    private static final int SHOWN_IN_A_ROW = 5;

    private static final int LABEL_LENGTH = 75;
    private static final int TITLE_LENGTH = 24;

    private Widgets() {}

    /** Action ids and values stay on posted messages for good, so a released one must keep working. */
    public static ButtonElement button(String label, String actionId, Object value) {
        return ButtonElement.builder()
                .text(label(label))
                .actionId(actionId)
                .value(value.toString())
                .build();
    }

    /** Does what typing that text after the slash command would. The verb keeps the ids in one row apart. */
    public static ButtonElement command(String label, String text) {
        return button(label, RUN + ":" + text.split(" ", 2)[0], text);
    }

    /** Slack asks before it sends the tap. */
    public static ButtonElement confirmed(ButtonElement button, String question) {
        button.setConfirm(ConfirmationDialogObject.builder()
                .title(label("Are you sure?"))
                .text(Text.plain(question))
                .confirm(button.getText())
                .deny(label("Cancel"))
                .build());
        return button;
    }

    public static ButtonElement primary(ButtonElement button) {
        button.setStyle("primary");
        return button;
    }

    public static ButtonElement danger(ButtonElement button) {
        button.setStyle("danger");
        return button;
    }

    public static ActionsBlock row(List<? extends BlockElement> controls) {
        return ActionsBlock.builder().elements(List.copyOf(controls)).build();
    }

    public static ActionsBlock row(BlockElement... controls) {
        return row(List.of(controls));
    }

    /** As many rows as it takes for every button to show. */
    public static List<ActionsBlock> rows(List<ButtonElement> buttons) {
        return Batches.of(buttons, SHOWN_IN_A_ROW).stream().map(Widgets::row).toList();
    }

    public static OptionObject option(String label, Object value) {
        return OptionObject.builder().text(label(label)).value(value.toString()).build();
    }

    public static InputBlock input(String blockId, String label, BlockElement element) {
        return InputBlock.builder()
                .blockId(blockId)
                .label(label(label))
                .element(element)
                .build();
    }

    public static View form(String title, String submit, String callbackId, String metadata, List<LayoutBlock> blocks) {
        return modal(title, blocks)
                .callbackId(callbackId)
                .privateMetadata(metadata)
                .submit(ViewSubmit.builder()
                        .type(PlainTextObject.TYPE)
                        .text(submit)
                        .build())
                .close(close("Cancel"))
                .build();
    }

    static View.ViewBuilder modal(String title, List<LayoutBlock> blocks) {
        return View.builder()
                .type("modal")
                .title(ViewTitle.builder()
                        .type(PlainTextObject.TYPE)
                        .text(Words.shortened(title, TITLE_LENGTH))
                        .build())
                .close(close("Close"))
                .blocks(blocks);
    }

    private static ViewClose close(String label) {
        return ViewClose.builder().type(PlainTextObject.TYPE).text(label).build();
    }

    private static PlainTextObject label(String text) {
        return Text.plain(Words.shortened(text, LABEL_LENGTH));
    }
}
