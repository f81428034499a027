package dev.studyhall.benchmark.row;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.app.ServedJar;
import dev.studyhall.benchmark.Benchmark;
import dev.studyhall.benchmark.BenchmarkReport;
import dev.studyhall.benchmark.BenchmarkSetup;
import dev.studyhall.benchmark.Past;
import dev.studyhall.benchmark.Timings;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.View;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.StreamSupport;

/** A correction is on its way to 5,000 members, at Slack's rates, while the channel goes on. */
public final class RekeyRow implements Benchmark.Row {
    private static final Duration BETWEEN_POSTS = Duration.ofSeconds(10);

    @Override
    public void run(BenchmarkReport report) throws Exception {
        try (BenchmarkSetup stage = new BenchmarkSetup()) {
            ServedJar earlier = stage.start(ServedJar.Transport.HTTP);
            Channel channel = stage.scheduledChannel();
            List<Person> members = stage.members(report.size(5_000, 200));
            earlier.close();
            Past.ofChannels(stage, Map.of(channel, BenchmarkSetup.ids(members)), 10);
            stage.startAfterUpkeep();
            Person admin = stage.slack.addAdmin("admin", stage.organiser.zone());
            channel.add(admin);
            stage.slack.faults().latency(Duration.ofMillis(150));
            stage.slack.faults().enforceRateLimits();

            rekey(stage, admin, channel);

            Timings posts = new Timings();
            Timings replies = new Timings();
            for (int i = 0; i < report.size(10, 2); i++) {
                long start = System.nanoTime();
                Message post = ServedJar.extraPost(stage.slack, stage.organiser, channel);
                posts.since(start);
                Thread.sleep(BETWEEN_POSTS.toMillis());
                replies.add(close(stage, channel, post));
                Thread.sleep(1_100);
            }
            stage.type(admin, channel, "/quiz export pmle", "I have sent you", new Timings());

            String notices = " from deliveries where kind = 'CorrectionNotice'";
            long sent = stage.count("select count(*)" + notices + " and state <> 'PENDING'");
            report.exactly("members to be told", stage.count("select count(*)" + notices), members.size());
            report.note("told so far", (double) sent, "");
            report.atMost("attempts for each", (double) stage.count("select sum(attempts)" + notices) / sent, 1.1, "");
            report.under("slowest /quiz now, up to its post", posts.slowest(), 2_000, "ms");
            report.under("slowest closing reply", replies.slowest(), 2_000, "ms");
        }
    }

    private static void rekey(BenchmarkSetup stage, Person admin, Channel channel) {
        String code = stage.sql.select("""
                select code from posts join questions q on q.id = question_id join answer_keys using (revision_id)
                where cardinality(option_ids) = 1 order by made_at limit 1""").mapTo(String.class).one();
        Surface found = stage.type(admin, channel, "/quiz edit " + code, "", new Timings());
        admin.click(found, "Open");
        admin.click(modal(stage, admin, it -> it.buttons().contains("Change the answer")), "Change the answer");
        View form = modal(stage, admin, it -> it.json().has("submit"));
        JsonNode element = form.json().findParent("options");
        JsonNode other = StreamSupport.stream(element.get("options").spliterator(), false)
                .filter(option -> !element.path("initial_options").toString().contains(option.toString()))
                .findFirst()
                .orElseThrow();
        admin.tick(form, other.at("/text/text").asText());
        admin.submit();
        admin.click(modal(stage, admin, it -> it.buttons().contains("Save")), "Save");
        modal(stage, admin, it -> it.text().contains("being told"));
    }

    private static View modal(BenchmarkSetup stage, Person person, Predicate<View> awaited) {
        stage.slack.await(
                ServedJar.PATIENCE, () -> person.modal().filter(awaited).isPresent());
        return person.modal().orElseThrow();
    }

    /** Brings the post's closing time forward, and times its reply from then. */
    private static Duration close(BenchmarkSetup stage, Channel channel, Message post) {
        Instant due = Instant.now();
        stage.sql.execute("""
                with closed as (update posts set closes_at = now() where message_ts = ? returning id)
                update scheduled_tasks set execution_time = now() from closed, deliveries d
                where d.once = 'closing ' || closed.id and starts_with(task_instance, cast(d.id as text))""", post.ts());
        stage.slack.await(ServedJar.PATIENCE, () -> !channel.thread(post).isEmpty());
        return Duration.between(due, channel.thread(post).get(0).postedAt());
    }
}
