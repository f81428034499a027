package dev.studyhall.platform.slack.blocks;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.view.View;
import java.util.List;

/**
 * A screen that is the same blocks everywhere.
 *
 * @param title a modal's title
 * @param notification what a notification or a screen reader says; never a key or a choice
 */
public record Card(String title, String notification, List<LayoutBlock> blocks) implements Screen {
    @Override
    public Card asMessage() {
        return this;
    }

    @Override
    public View asModal() {
        return Widgets.modal(title, blocks).build();
    }

    /** The top-level text is the one place where Slack reads markup whatever we ask. */
    public String escapedNotification() {
        return notification.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
