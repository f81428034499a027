package dev.studyhall.crash;

import static dev.studyhall.app.ServedJar.await;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.ServedJar;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Members who tap A on one post while something strikes. */
final class Burst {
    private static final int MEMBERS = 200;
    private static final int BEFORE_THE_STRIKE = 40;
    private static final int AT_ONCE = 16;

    final List<Person> members;
    final Set<Person> acknowledged = ConcurrentHashMap.newKeySet();

    private final Site site;
    private final Channel channel;
    private final Message post;

    Burst(Site site) {
        this.site = site;
        members = IntStream.range(0, MEMBERS)
                .mapToObj(i -> site.slack.addPerson("member" + i, site.ada.zone()))
                .toList();
        channel = site.slack.addChannel("study", site.ada);
        members.forEach(channel::add);
        post = ServedJar.singleAnswerPost(site.slack, site.ada, channel);
    }

    /** The last few members hold back until the strike is over, so the burst cannot end before it. */
    void run(Runnable strike) throws InterruptedException, ExecutionException {
        CountDownLatch underWay = new CountDownLatch(BEFORE_THE_STRIKE);
        Semaphore turns = new Semaphore(MEMBERS - AT_ONCE);
        ExecutorService pool = Executors.newFixedThreadPool(AT_ONCE);
        try {
            List<Future<?>> taps = new ArrayList<>();
            for (Person member : members) {
                taps.add(pool.submit(() -> {
                    turns.acquire();
                    if (member.click(post, "A").ok()) {
                        acknowledged.add(member);
                        underWay.countDown();
                    }
                    return null;
                }));
            }
            assertThat(underWay.await(ServedJar.PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .isTrue();
            strike.run();
            turns.release(AT_ONCE);
            for (Future<?> tap : taps) {
                tap.get();
            }
        } finally {
            pool.shutdownNow();
        }
    }

    boolean wasTold(Person member, String words) {
        return Stream.<List<? extends Surface>>of(
                        member.modal().stream().toList(), member.ephemerals(channel), member.directMessages())
                .flatMap(List::stream)
                .anyMatch(surface -> surface.text().contains(words));
    }

    /** Everyone now taps B. Each must end with one answer, and these members with their first. */
    void assertRecoveredWithFirstAnswersOf(Set<Person> kept) {
        for (Person member : members) {
            member.reload();
            await(member + "'s second tap", () -> member.click(post, "B").ok());
        }
        await("every breakdown", () -> members.stream().allMatch(member -> wasTold(member, "You picked")));

        List<Map<String, Object>> rows =
                site.sql(sql -> sql.select("""
                        select user_id, chr(64 + array_position(option_order, picked[1])) as letter
                        from answers join posts on posts.id = post_id""").mapToMap().list());
        assertThat(rows)
                .extracting(row -> row.get("user_id"))
                .containsExactlyInAnyOrderElementsOf(
                        members.stream().map(Person::id).toList());
        Map<Object, Object> letters = rows.stream().collect(toMap(row -> row.get("user_id"), row -> row.get("letter")));
        assertThat(kept).isNotEmpty().allSatisfy(member -> assertThat(letters).containsEntry(member.id(), "A"));
    }
}
