package dev.studyhall.features.corrections.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.features.corrections.Corrections;
import dev.studyhall.features.corrections.Impact;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a button under a preview carries in its action id.
 *
 * @param choice empty for the usual one
 * @param shown the outline of what the preview said that it would do; null on buttons of the first release
 */
public record Confirmation(String choice, @Nullable String shown) {
    public static Confirmation of(Click click) {
        String[] parts = click.detail().split(":", 2);
        return new Confirmation(parts[0], parts.length > 1 ? parts[1] : null);
    }

    public static ButtonElement button(String label, String action, String choice, String outline, Object value) {
        return Widgets.button(label, action + ":" + choice + ":" + outline, value);
    }

    public static Card askAgain(Card preview, Renderer render) {
        List<LayoutBlock> blocks = new ArrayList<>(preview.blocks());
        blocks.add(
                0,
                render.text("⚠️ **Nothing is changed yet.** What it would do has changed, so please read this again."));
        return new Card(preview.title(), preview.notification(), blocks);
    }

    /** {@code action} starts the sentence: "Saving", say. */
    public static Optional<Phrase> warning(String action, Impact impact) {
        if (impact.equals(Impact.NONE)) {
            return Optional.empty();
        }
        return Optional.of(Phrase.of(
                "⚠️ **{} {}.**{}",
                action,
                impact.inWords(),
                impact.regraded() + impact.voided() == 0
                        ? ""
                        : " Boards and closing replies are corrected, and each member who answered is told once."));
    }

    /** For a rewording, whose meaning only the editor knows. */
    public static Optional<Phrase> offerToVoid(Impact plain, Impact voiding) {
        if (voiding.equals(plain)) {
            return Optional.empty();
        }
        return Optional.of(Phrase.of(
                "{} to the old wording stand. If it taught something wrong, choose the button that {}.",
                plain.voided() == 0 ? "Answers" : "The other answers",
                voiding.inWords()));
    }

    /** "1 post is void. 4 members are being told." */
    public static String outcome(Corrections.Made made) {
        int posts = made.impact().voidedPosts();
        int members = made.told().size();
        return ((posts == 0 ? "" : Phrase.count(posts, "post") + (posts == 1 ? " is" : " are") + " void. ")
                        + (members == 0
                                ? ""
                                : "The boards are corrected, and " + Phrase.count(members, "member")
                                        + (members == 1 ? " is" : " are") + " being told."))
                .strip();
    }
}
