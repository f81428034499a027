package dev.studyhall.features.importing.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.question.check.BlindStrategy;
import dev.studyhall.features.importing.ImportSummary;
import dev.studyhall.formats.KeyRule;
import dev.studyhall.formats.TableSample;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** The part of a preview that shows how the file was read. */
final class ReadingBlocks {
    static final String KEY_SHOWN = "Members would see this text as it is. If it gives the answer away, edit it first.";

    private final Renderer render;

    ReadingBlocks(Renderer render) {
        this.render = render;
    }

    /** An example of each rule. One that is in doubt can be confirmed here. */
    List<LayoutBlock> rules(ImportSummary.Reading reading, UUID previewId) {
        List<LayoutBlock> blocks = new ArrayList<>();
        if (!reading.rules().isEmpty()) {
            blocks.addAll(List.of(Text.divider(), render.text("**🔑 How I read the answers**")));
        }
        for (ImportSummary.RuleUse use : reading.rules()) {
            KeyRule rule = use.evidence().rule();
            blocks.add(render.lines(List.of(
                    Phrase.of(
                            "{}**{}:** {}.",
                            use.trusted() ? "" : "❓ ",
                            Phrase.count(use.count(), "question"),
                            rule.description()),
                    Phrase.of(
                            "For “{}”, line {} says `{}`. I read: {}",
                            use.stem(),
                            use.evidence().line(),
                            use.evidence().quote(),
                            Phrase.series(use.keys(), "and")))));
            if (!rule.isStated()) {
                blocks.add(Text.withButton(
                        use.trusted()
                                ? "You have confirmed these."
                                : "These are held back until you confirm them, now or after the import."
                                        + (rule == KeyRule.KEY_SHOWN ? " " + KEY_SHOWN : ""),
                        Widgets.button(
                                use.trusted()
                                        ? "Hold them back"
                                        : rule == KeyRule.KEY_SHOWN ? "Use as written" : "These are right",
                                ImportHandlers.TRUST + ":" + rule + ":" + !use.trusted(),
                                previewId)));
            }
        }
        return blocks;
    }

    List<LayoutBlock> giveaways(ImportSummary.Reading reading) {
        List<String> faults = reading.giveaways();
        if (faults == null) {
            return List.of(Text.note("It takes " + BlindStrategy.ENOUGH_QUESTIONS
                    + " new questions with one answer each to test whether they can be guessed."));
        }
        return List.of(
                faults.isEmpty()
                        ? Text.note(
                                "Tested: they cannot be guessed by simple tricks, such as picking the longest option.")
                        : render.text(
                                "⚠️ **They can be guessed:** {}. Make the options more alike.",
                                String.join("; ", faults)));
    }

    LayoutBlock columns(TableSample table, UUID previewId) {
        return Text.withButton(
                table.unused().isEmpty()
                        ? "Are the columns read wrongly?"
                        : "Columns that I did not use: " + Words.shortened(String.join(", ", table.unused()), 500),
                ColumnsForm.button(previewId));
    }
}
