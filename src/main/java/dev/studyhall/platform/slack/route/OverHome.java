package dev.studyhall.platform.slack.route;

import static java.util.Objects.requireNonNullElse;

import com.slack.api.model.view.View;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Screen;
import org.jspecify.annotations.Nullable;

/** A screen that lies over the Home tab, and asks Slack to say when it is closed. */
record OverHome(Screen screen) implements Screen {
    private static final String CALLBACK = "over_home";

    /** The same screen, if what it follows is neither Home nor over it. */
    static Screen after(@Nullable View previous, Screen screen) {
        boolean over = previous != null
                && ("home".equals(previous.getType()) || Boolean.TRUE.equals(previous.getNotifyOnClose()));
        return over ? new OverHome(screen) : screen;
    }

    @Override
    public Card asMessage() {
        return screen.asMessage();
    }

    @Override
    public View asModal() {
        View view = screen.asModal();
        view.setNotifyOnClose(true);
        /* Bolt routes the news by this id, and drops it if there is none. */
        view.setCallbackId(requireNonNullElse(view.getCallbackId(), CALLBACK));
        return view;
    }
}
