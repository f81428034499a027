package dev.studyhall.features.notebook.slack;

import com.slack.api.model.block.InputBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.answer.slack.ReplyButtons;
import dev.studyhall.core.answer.slack.ReplyView;
import dev.studyhall.features.notebook.Notebook;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Form;
import dev.studyhall.platform.slack.blocks.FormFields;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.slack.route.Submission;
import dev.studyhall.platform.text.Phrase;
import java.util.List;
import java.util.UUID;

/** Save and Note, under a breakdown. A button sets a state, so a second tap changes nothing. */
public final class NoteHandlers implements ReplyButtons {
    private static final String SAVE = "save";
    private static final String UNSAVE = "unsave";
    private static final String NOTE = "note";

    private final Notebook notebook;
    private final ReplyView replies;
    private final Renderer render;

    public NoteHandlers(Services services) {
        this.notebook = new Notebook(services);
        this.replies = new ReplyView(services);
        this.render = services.render();
    }

    /** The action id ends in whether the member was asked about their note. */
    static ButtonElement removeButton(String label, String action, Object value, boolean hasNote) {
        ButtonElement button = Widgets.button(label, action + ":" + hasNote, value);
        return hasNote ? Widgets.confirmed(button, "Your note on this question is deleted too.") : button;
    }

    public void addTo(Routes routes) {
        routes.button(SAVE, Routes.Place.IN_PLACE, click -> {
            notebook.save(click.member(), click.id());
            return replies.of(notebook.again(click.member(), click.id()));
        });
        routes.button(UNSAVE, Routes.Place.IN_PLACE, click -> {
            notebook.remove(
                    click.member(),
                    notebook.breakdown(click.member(), click.id()).showing().questionId(),
                    Boolean.parseBoolean(click.detail()));
            return replies.of(notebook.again(click.member(), click.id()));
        });
        routes.button(NOTE, Routes.Place.IN_PLACE, click -> form(notebook.breakdown(click.member(), click.id())));
        routes.form(NOTE, this::submitted);
    }

    @Override
    public List<ButtonElement> under(Reply.Breakdown breakdown) {
        UUID id = breakdown.showing().id();
        return List.of(
                breakdown
                        .saved()
                        .map(note -> removeButton("Unsave", UNSAVE, id, !note.isEmpty()))
                        .orElseGet(() -> Widgets.button("Save", SAVE, id)),
                Widgets.button("Note", NOTE, id));
    }

    private static Form form(Reply.Breakdown breakdown) {
        InputBlock box = FormFields.box(NOTE, "Your note", breakdown.saved().orElse(null), Notebook.MAX_NOTE);
        return Form.behindButton(Widgets.form(
                "Note",
                "Save",
                NOTE,
                breakdown.showing().id().toString(),
                List.of(
                        Text.note(Text.excerpt(breakdown.revision().stem())),
                        FormFields.optional(FormFields.hinted(
                                box,
                                "Only you see it. It is saved with the question, and goes on your cheat sheet.")))));
    }

    private Screen submitted(Submission submission) {
        UUID id = Click.parse(submission.metadata(), UUID::fromString);
        String note = submission.inputs().one(NOTE).orElse("").strip();
        try {
            notebook.writeNote(submission.member(), id, note);
        } catch (MemberException refusal) {
            throw new Submission.Hint(NOTE, refusal.phrase());
        }
        try {
            return replies.of(notebook.again(submission.member(), id));
        } catch (MemberException locked) {
            return render.card(Phrase.of("📝 Your note is saved."), locked.phrase());
        }
    }
}
