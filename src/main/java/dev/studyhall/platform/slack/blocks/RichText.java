package dev.studyhall.platform.slack.blocks;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.RichTextBlock;
import com.slack.api.model.block.element.BlockElement;
import com.slack.api.model.block.element.RichTextElement;
import com.slack.api.model.block.element.RichTextPreformattedElement;
import com.slack.api.model.block.element.RichTextQuoteElement;
import com.slack.api.model.block.element.RichTextSectionElement;
import java.util.ArrayList;
import java.util.List;

/** Builds rich-text blocks from runs, starting a new block whenever one grows long, so that any text can be paged. */
public final class RichText {
    private static final int BLOCK_LENGTH = 2_800;

    /** What a run's own markup is taken to cost, in characters. */
    private static final int RUN_COST = 20;

    private enum Shape {
        TEXT,
        QUOTE,
        CODE
    }

    private final List<LayoutBlock> blocks = new ArrayList<>();
    private final List<BlockElement> parts = new ArrayList<>();
    private final List<TextRun> runs = new ArrayList<>();
    private Shape shape = Shape.TEXT;
    private int length;

    public RichText add(TextRun run) {
        String rest = run.text();
        int cost = RUN_COST + (run.url() == null ? 0 : run.url().length());
        while (!rest.isEmpty()) {
            int fits = fitting(rest, Math.max(BLOCK_LENGTH - length - cost, length == 0 ? BLOCK_LENGTH / 2 : 0));
            if (fits > 0) {
                runs.add(run.withText(rest.substring(0, fits)));
                length += fits + cost;
                rest = rest.substring(fits);
            }
            if (!rest.isEmpty()) {
                endBlock();
            }
        }
        return this;
    }

    public RichText markdown(String commonMark) {
        Markdown.write(commonMark, this);
        return this;
    }

    /** What follows is set off as a quotation. */
    public RichText quote() {
        endPart();
        shape = Shape.QUOTE;
        return this;
    }

    public List<LayoutBlock> blocks() {
        endBlock();
        return List.copyOf(blocks);
    }

    void code(String text) {
        Shape around = shape;
        endPart();
        shape = Shape.CODE;
        add(TextRun.plain(text));
        endPart();
        shape = around;
    }

    /** All of the text if there is room, or else up to the last line or word that fits. */
    private int fitting(String text, int room) {
        if (text.length() <= room) {
            return text.length();
        }
        int line = text.lastIndexOf('\n', room - 1);
        int gap = line > room / 2 ? line : text.lastIndexOf(' ', room - 1);
        if (gap > 0 || length > 0) {
            return gap + 1;
        }
        return Character.isLowSurrogate(text.charAt(room)) ? room - 1 : room;
    }

    private void endPart() {
        if (!runs.isEmpty()) {
            List<RichTextElement> elements = runs.stream().map(TextRun::element).toList();
            parts.add(
                    switch (shape) {
                        case TEXT ->
                            RichTextSectionElement.builder().elements(elements).build();
                        case QUOTE ->
                            RichTextQuoteElement.builder().elements(elements).build();
                        case CODE ->
                            RichTextPreformattedElement.builder()
                                    .elements(elements)
                                    .build();
                    });
            runs.clear();
        }
    }

    private void endBlock() {
        endPart();
        if (!parts.isEmpty()) {
            blocks.add(RichTextBlock.builder().elements(List.copyOf(parts)).build());
            parts.clear();
        }
        length = 0;
    }
}
