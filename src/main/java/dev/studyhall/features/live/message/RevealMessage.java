package dev.studyhall.features.live.message;

import dev.studyhall.core.key.HeldKeyQuery;
import dev.studyhall.features.live.LiveQuestion;
import dev.studyhall.features.live.LiveRound;
import dev.studyhall.features.live.Phase;
import dev.studyhall.features.live.RoundResults;
import dev.studyhall.features.live.slack.RevealView;
import dev.studyhall.features.live.store.RoundTable;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.delivery.Amendment;
import dev.studyhall.platform.delivery.Messenger;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.Step;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.jobs.TaskKind;
import dev.studyhall.platform.slack.blocks.Card;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.UUID;

/** A live question's key, in the round's thread. */
@StoredAs("LiveReveal")
public record RevealMessage(UUID roundId, int place) implements RoundMessage, Amendment.Amendable {
    private static final String REWRITE = "REWRITE_REVEAL";

    /** Gives a reveal its key back, which it lost because its question was open again. */
    public static TaskKind rewriting(Services services) {
        return TaskKind.once(REWRITE, (subject, dueAt) -> {
            String[] parts = subject.split(" ", 2);
            RevealMessage reveal = new RevealMessage(UUID.fromString(parts[0]), Integer.parseInt(parts[1]));
            services.context()
                    .database()
                    .run(tx -> new RoundTable(tx)
                            .find(reveal.roundId())
                            .ifPresent(round -> services.outbox().amend(tx, round.workspace(), reveal)));
        });
    }

    @Override
    public Step step(Sending sending) {
        return sending.send(write(sending));
    }

    @Override
    public Card write(Sending sending) {
        LiveRound round = round(sending);
        RoundResults.Reveal reveal = new RoundResults(sending.tx(), round, sending.now()).reveal(place);
        if (reveal.key().isEmpty() && !reveal.withdrawn()) {
            planRewrite(sending, reveal.question());
        }
        return new RevealView(sending.render(), round).of(reveal);
    }

    /** On the hour, so that wording it twice plans one task. */
    private static void planRewrite(Sending sending, LiveQuestion question) {
        Instant closes = new HeldKeyQuery(sending.tx(), sending.workspace())
                .openUntil(question.questionId(), sending.now())
                .orElse(sending.now());
        sending.services()
                .tasks()
                .add(
                        sending.tx(),
                        REWRITE,
                        question.roundId() + " " + question.place(),
                        closes.truncatedTo(ChronoUnit.HOURS).plus(Duration.ofHours(1)));
    }

    @Override
    public Messenger.ThreadCheck threadCheck() {
        return Messenger.ThreadCheck.IF_POSSIBLE;
    }

    @Override
    public Optional<LiveRound.Stage> begins() {
        return Optional.of(new LiveRound.Stage(roundId, place, Phase.REVEAL));
    }

    @Override
    public Optional<String> once() {
        return Optional.of("reveal " + roundId + " " + place);
    }
}
