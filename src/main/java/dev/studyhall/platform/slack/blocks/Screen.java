package dev.studyhall.platform.slack.blocks;

import com.slack.api.model.view.View;

/** Something to show a member, which can take the shape of a message or of a modal. */
public interface Screen {
    Card asMessage();

    View asModal();
}
