package dev.studyhall.platform.slack.blocks;

import com.slack.api.model.view.View;
import java.util.List;

/** A screen that only works as a modal, with what to say when that cannot open. */
public record Form(View asModal, Card asMessage) implements Screen {
    private static final String NOT_OPENED = "The form did not open. Try the button again.";

    public static Form behindButton(View form) {
        return new Form(form, new Card("Studyhall", NOT_OPENED, List.of(Text.note(NOT_OPENED))));
    }
}
