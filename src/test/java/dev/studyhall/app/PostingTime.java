package dev.studyhall.app;

import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** Makes every channel's daily post fall due at a chosen instant, for bots whose clock cannot be moved. */
public final class PostingTime {
    /** For an organiser in {@link #midday}: today's time has passed, so nothing is posted unasked. */
    public static final String SETUP = "/quiz setup pmle 11:00 everyday";

    private PostingTime() {}

    /** A zone where the date is hours from changing. The signs of these names are inverted. */
    public static ZoneId midday() {
        return ZoneId.of(
                "Etc/GMT%+d".formatted(Instant.now().atOffset(ZoneOffset.UTC).getHour() - 12));
    }

    public static void bringForward(Handle sql, Instant to) {
        Instant due = to.truncatedTo(ChronoUnit.MILLIS);
        sql.execute("""
                with moved as (update groups set next_post_at = ?, served_on = null returning id, next_post_at)
                insert into scheduled_tasks (task_name, task_instance, execution_time, picked, version)
                select 'POST_DAY', id || '@' || ?, next_post_at, false, 1 from moved""", due, due.toString());
    }

    public static List<Message> dailyPosts(Channel channel) {
        return channel.messages().stream()
                .filter(message -> message.fallbackText().contains("question of the day"))
                .toList();
    }

    /** When no question is on its way any more, none can come twice. */
    public static int unsettled(Handle sql) {
        return sql.select("select count(*) from deliveries where kind = 'Asking' and state <> 'DELIVERED'")
                .mapTo(Integer.class)
                .one();
    }
}
