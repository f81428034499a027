package dev.studyhall.platform.slack.route;

import com.slack.api.model.view.View;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Screen;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Work that can outlast Slack's three seconds. It loses nothing if the bot stops halfway, since it is not an answer.
 *
 * @param waiting shown until the work has other news
 * @param work may pass on screens that tell of its progress, and returns the last one
 */
public record SlowAction(Screen waiting, Function<Consumer<Screen>, Screen> work) implements Screen {
    @Override
    public Card asMessage() {
        return waiting.asMessage();
    }

    @Override
    public View asModal() {
        return waiting.asModal();
    }
}
