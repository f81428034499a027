package dev.studyhall.platform.slack.blocks;

import com.slack.api.model.block.ImageBlock;
import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.view.View;
import dev.studyhall.platform.text.Words;
import java.util.List;
import java.util.stream.Stream;

/** A question's picture. Slack fetches it, and refuses the whole message if it cannot. */
public final class Pictures {
    private static final int ALT_LENGTH = 2_000;
    private static final String NO_ALT = "A picture that belongs to the question";

    private Pictures() {}

    public static LayoutBlock of(String url, String alt) {
        return ImageBlock.builder()
                .imageUrl(url)
                .altText(alt.isBlank() ? NO_ALT : Words.shortened(alt, ALT_LENGTH))
                .build();
    }

    public static boolean areIn(List<LayoutBlock> blocks) {
        return blocks.stream().anyMatch(ImageBlock.class::isInstance);
    }

    public static Card asLinks(Card card) {
        return new Card(card.title(), card.notification(), asLinks(card.blocks()));
    }

    /** Changes the view, which must not be shared. */
    public static View asLinks(View view) {
        view.setBlocks(asLinks(view.getBlocks()));
        return view;
    }

    private static List<LayoutBlock> asLinks(List<LayoutBlock> blocks) {
        return blocks.stream()
                .flatMap(block -> block instanceof ImageBlock image ? link(image).stream() : Stream.of(block))
                .toList();
    }

    private static List<LayoutBlock> link(ImageBlock image) {
        String alt = image.getAltText().equals(NO_ALT) ? "" : ": " + Words.shortened(image.getAltText(), 200);
        return new RichText()
                .add(TextRun.plain("🖼️ "))
                .add(TextRun.link("Open the picture" + alt, image.getImageUrl()))
                .blocks();
    }
}
