package dev.studyhall.features.live;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A row of {@code live_rounds}, where its columns are explained. */
public record LiveRound(
        UUID id,
        String workspace,
        long groupId,
        LiveChoice choice,
        @Nullable String host,
        @Nullable Instant startsAt,
        @Nullable String lobbyTs,
        int place,
        Phase phase,
        boolean shown,
        @Nullable Instant dueAt,
        boolean twinOffered,
        @Nullable Ending ending,
        Instant lastTapAt,
        int counted,
        int countedOf,
        Instant countedAt,
        Instant checkedAt,
        Instant checkAt) {

    /** The names are stored. */
    public enum Ending {
        FINISHED,
        STOPPED,
        SILENT,
        IDLE,
        NO_QUESTIONS,
        /** The bot was down when it should have started. */
        MISSED,
        /** Slack would not take one of its messages. */
        REFUSED
    }

    /** One phase of one question. A button or a message belongs to one, so that a second tap moves nothing on. */
    public record Stage(UUID roundId, int place, Phase phase) {}

    public Stage stage() {
        return new Stage(id, place, phase);
    }

    public boolean isOver() {
        return phase == Phase.ENDED;
    }
}
