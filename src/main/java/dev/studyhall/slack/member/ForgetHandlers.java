package dev.studyhall.slack.member;

import dev.studyhall.domain.Phrase;
import dev.studyhall.domain.Refusal;
import dev.studyhall.slack.kit.Card;
import dev.studyhall.slack.kit.Text;
import dev.studyhall.slack.kit.Voice;
import dev.studyhall.slack.kit.Widgets;
import dev.studyhall.slack.route.Command;
import dev.studyhall.slack.route.Routes;
import dev.studyhall.study.board.Forgetting;
import java.util.List;

/** {@code /quiz forget me}. */
public final class ForgetHandlers {
    private static final String FORGET = "forget_me";

    private final Forgetting forgetting;
    private final Voice voice;

    public ForgetHandlers(Forgetting forgetting, Voice voice) {
        this.forgetting = forgetting;
        this.voice = voice;
    }

    public void addTo(Routes routes) {
        routes.verb(this::ask, "forget");
        routes.button(FORGET, Routes.Place.IN_PLACE, click -> {
            if (!click.detail().equals("yes")) {
                return voice.card(Phrase.of("Nothing was erased."));
            }
            forgetting.forget(click.member());
            return voice.card(
                    Phrase.of("Done. Studyhall holds nothing about you now. If you answer again, you start afresh."));
        });
    }

    private Card ask(Command command) {
        if (!List.of("me").containsAll(command.words())) {
            throw new Refusal("Type `/quiz forget me` to erase your own data. Nobody can do that for someone else.");
        }
        return voice.card(
                Phrase.of("Erase all that Studyhall holds about you?"),
                List.of(
                        Text.header("Erase your data?"),
                        voice.say("""
                        **This cannot be undone.** In this workspace, it erases:
                        • your answers, points, streaks, reviews and mocks
                        • your team, settings, goals, reminder and reports
                        • your place as an organiser or a bank's owner"""),
                        Text.note(
                                "Questions that you wrote stay in their banks, without your name. Messages that are already in Slack stay too. An open question that you have answered stays closed to you."),
                        Widgets.row(
                                Widgets.danger(Widgets.button("Erase my data", FORGET + ":yes", "me")),
                                Widgets.button("Keep it", FORGET + ":no", "me"))));
    }
}
