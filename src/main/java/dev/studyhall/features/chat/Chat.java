package dev.studyhall.features.chat;

import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.answer.Answering;
import dev.studyhall.core.answer.Reply;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import java.time.Duration;
import java.util.Optional;

/** What a reply to a direct message needs from the database. */
public final class Chat {
    /** Slack delivers an event again for up to a day. */
    private static final Duration EVENTS_KEPT = Duration.ofDays(2);

    private final Context context;
    private final Answering answering;

    public Chat(Services services) {
        this.context = services.context();
        this.answering = new Answering(services);
    }

    /** True only once for each event, on whichever replica. */
    public boolean isNew(Member member, String eventId) {
        return context.database().get(tx -> new SeenEventTable(tx).add(member.workspace(), eventId, context.now()));
    }

    /** It refuses as reopening it would. */
    public Optional<Reply> lastBreakdown(Member member) {
        return context.database()
                .get(tx -> new AnswerTable(tx).lastShown(member))
                .map(showing -> answering.reopen(member, showing));
    }

    void prune(String workspace) {
        context.database()
                .run(tx -> new SeenEventTable(tx).prune(workspace, context.now().minus(EVENTS_KEPT)));
    }
}
