package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.blockkit.BlockImage;
import dev.studyhall.sandbox.blockkit.Control;
import dev.studyhall.sandbox.blockkit.VisibleText;
import java.util.List;

/** A snapshot of something made of blocks. Its JSON is shared, so copy it before changing it. */
public sealed interface Surface permits Message, View {
    /** Stays the same across edits. */
    String id();

    JsonNode blocks();

    /** All visible text in reading order, a line per block or rich-text section, with the controls' labels. */
    default String text() {
        return String.join("\n", VisibleText.lines(blocks()));
    }

    /** Those in blocks, accessories and context lines, in reading order. */
    default List<BlockImage> images() {
        return BlockImage.in(blocks());
    }

    /** The labels of the buttons in the blocks; a modal's own submit and close are not among them. */
    default List<String> buttons() {
        return Control.in(blocks()).stream()
                .filter(Control::isButton)
                .map(Control::label)
                .toList();
    }
}
