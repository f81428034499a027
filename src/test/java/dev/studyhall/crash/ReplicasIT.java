package dev.studyhall.crash;

import static dev.studyhall.app.ServedJar.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.PostingTime;
import dev.studyhall.app.ServedJar;
import dev.studyhall.platform.database.postgres.Postgres;
import dev.studyhall.platform.database.postgres.TestDatabase;
import dev.studyhall.sandbox.Channel;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ReplicasIT {
    private static final int CHANNELS = 12;

    @RegisterExtension
    final Site site = new Site();

    private final String url = TestDatabase.freshUrl();

    @Test
    void twoReplicasAKillMidSendARestartAndALostReplyMakeOnePostEach() throws IOException {
        Map<String, ServedJar> replicas = Map.of("one", replica("one"), "two", replica("two"));
        site.slack.deliverOverHttp(
                replicas.values().stream().map(ServedJar::events).toList());
        List<Channel> channels = site.scheduledChannels(CHANNELS);
        site.slack.faults().delay("chat.postMessage", CHANNELS, Duration.ofSeconds(6));
        site.slack.faults().dropRequest("chat.postMessage", 1);
        site.slack.faults().dropReply("chat.postMessage", 1);

        try (Postgres postgres = Postgres.external(url);
                Handle sql = Jdbi.create(postgres.dataSource()).open()) {
            recordSenders(sql);
            PostingTime.bringForward(sql, Instant.now());
            await("a post to be on its way", () -> !sending(sql).isEmpty());
            String victim = sending(sql).get(0);
            replicas.get(victim).kill();
            assertThat(sending(sql)).contains(victim);
            replica(victim);

            await(
                    "every post",
                    () -> channels.stream()
                            .noneMatch(
                                    channel -> PostingTime.dailyPosts(channel).isEmpty()));
            await("every post to be confirmed", () -> PostingTime.unsettled(sql) == 0);
        }
        assertThat(channels)
                .allSatisfy(
                        channel -> assertThat(PostingTime.dailyPosts(channel)).hasSize(1));
        assertThat(site.slack.calls()).anyMatch(call -> "reply_dropped".equals(call.error()));
    }

    private ServedJar replica(String name) throws IOException {
        return site.startReplica(url + (url.contains("?") ? "&" : "?") + "application_name=" + name);
    }

    /** Either replica may take the work, and the one to kill is one that did. */
    private static void recordSenders(Handle sql) {
        sql.execute("create table senders (id uuid, name text)");
        sql.execute("""
                create function sign() returns trigger language plpgsql
                as 'begin insert into senders values (new.id, current_setting(''application_name'')); return new; end'""");
        sql.execute("create trigger sign before update on deliveries for each row execute function sign()");
    }

    private static List<String> sending(Handle sql) {
        return sql.select(
                        "select name from senders join deliveries using (id) where kind = 'Asking' and state = 'UNCERTAIN'")
                .mapTo(String.class)
                .list();
    }
}
