package dev.studyhall.core.answer.slack;

import dev.studyhall.core.answer.AnswerBatches;
import dev.studyhall.core.answer.Answering;
import dev.studyhall.core.answer.Reply;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Origin;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.slack.route.Submission;
import dev.studyhall.platform.text.Phrase;
import java.util.UUID;

/** Letter buttons, the pad, and the pages of a breakdown. */
public final class AnswerHandlers {
    static final String ANSWER = "answer";
    static final String SUBMIT = "submit";
    static final String PAD = "pad";
    static final String BREAKDOWN = "breakdown";

    private final AnswerBatches batches;
    private final Answering answering;
    private final ReplyView replies;

    public AnswerHandlers(Services services) {
        this.batches = new AnswerBatches(services);
        this.answering = new Answering(services);
        this.replies = new ReplyView(services);
    }

    public void addTo(Routes routes) {
        routes.answerButton(
                ANSWER, click -> replies.of(batches.tap(click.member(), click.origin(), click.id(), click.detail())));
        routes.answerButton(
                SUBMIT,
                click -> replies.of(batches.submit(
                        click.member(),
                        click.origin(),
                        click.id(),
                        click.inputs().everything())));
        routes.button(
                BREAKDOWN,
                Routes.Place.IN_PLACE,
                click -> replies.of(answering.reopen(click.member(), click.id()), click.number()));
        routes.answerForm(PAD, this::submitted);
    }

    private Screen submitted(Submission submission) {
        UUID showing = Click.parse(submission.metadata(), UUID::fromString);
        Reply reply = batches.submit(
                submission.member(),
                Origin.ELSEWHERE,
                showing,
                submission.inputs().everything());
        if (reply instanceof Reply.Ask pad) {
            throw new Submission.Hint(PadView.FIRST_INPUT, Phrase.of("{}", PadView.hint(pad)));
        }
        return replies.of(reply);
    }
}
