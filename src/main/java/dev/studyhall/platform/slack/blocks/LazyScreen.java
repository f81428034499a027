package dev.studyhall.platform.slack.blocks;

import com.slack.api.model.view.View;
import java.util.function.Supplier;

/**
 * A screen that is drawn only when it is shown, so that drawing it does not hold up the acknowledgement.
 *
 * @param key all that the drawing depends on, so that a burst of equal screens is drawn once
 */
public record LazyScreen(Object key, Supplier<Screen> drawing) implements Screen {
    @Override
    public Card asMessage() {
        return drawing.get().asMessage();
    }

    @Override
    public View asModal() {
        return drawing.get().asModal();
    }
}
