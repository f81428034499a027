package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.blockkit.GeneratedIds;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** The state that every part of the sandbox shares. Each piece guards itself, so there is no global lock. */
final class Workspace {
    final Clock clock;
    final Journal journal = new Journal();
    final Installation app = new Installation();
    final Faults faults;
    final FileStore files = new FileStore(this);
    final Drafts drafts = new Drafts(files);

    private final Map<String, Person> people = new ConcurrentSkipListMap<>();
    private final Map<String, Channel> channels = new ConcurrentSkipListMap<>();
    private final Map<String, Channel> botChats = new ConcurrentHashMap<>();
    private final AtomicLong ids = new AtomicLong();
    private final AtomicLong lastMicros = new AtomicLong();

    private final Supplier<String> origin;

    Workspace(Clock clock, Supplier<String> origin) {
        this.clock = clock;
        this.origin = origin;
        this.faults = new Faults(clock);
    }

    String origin() {
        return origin.get();
    }

    String nextId(String prefix) {
        return prefix + (1_000_000_000L + ids.incrementAndGet());
    }

    /** Always later than the one before, even when the clock stands still or goes back. */
    String nextTs() {
        Instant now = clock.instant();
        long nowMicros = now.getEpochSecond() * 1_000_000 + now.get(ChronoField.MICRO_OF_SECOND);
        return BigDecimal.valueOf(lastMicros.updateAndGet(last -> Math.max(last + 1, nowMicros)), 6)
                .toPlainString();
    }

    JsonNode withIds(JsonNode blocks) {
        return GeneratedIds.fill(blocks, () -> nextId("auto"));
    }

    Person add(Person person) {
        people.put(person.id(), person);
        journal.changed();
        return person;
    }

    Channel addChannel(Channel.Kind kind, String name, Person... members) {
        Channel channel =
                new Channel(this, nextId(kind == Channel.Kind.DIRECT ? "D" : "C"), kind, name, List.of(members));
        channels.put(channel.id(), channel);
        journal.changed();
        return channel;
    }

    Channel botChat(Person person) {
        return botChats.computeIfAbsent(person.id(), id -> {
            Channel chat = addChannel(Channel.Kind.DIRECT, person.name(), person);
            chat.inviteBot();
            return chat;
        });
    }

    Optional<Person> person(String id) {
        return Optional.ofNullable(people.get(id));
    }

    Optional<Channel> channel(String id) {
        return Optional.ofNullable(channels.get(id));
    }

    Person requirePerson(String id) {
        return person(id).orElseThrow(() -> Refusal.of("user_not_found", "no user has the id " + id));
    }

    Channel requireChannel(String id) {
        return channel(id).orElseThrow(() -> Refusal.of("channel_not_found", "no conversation has the id " + id));
    }

    List<Person> people() {
        return List.copyOf(people.values());
    }

    List<Channel> channels() {
        return List.copyOf(channels.values());
    }
}
