package dev.studyhall.features.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.question.Bank;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One live round, as its players see it. */
public record Game(Classroom room, Channel channel, Message first) {
    /** Sets the channel up so that it gets no daily question until Sunday. */
    public static void setUp(Classroom room, List<Bank> banks) {
        room.open(banks);
        room.say(room.ada, "/quiz setup pmle 09:00 sunday");
    }

    public static Game open(Classroom room, String words) {
        assertThat(room.say(room.ada, "/quiz live " + words)).contains("posting the lobby");
        return latest(room, room.channel);
    }

    public static Game latest(Classroom room, Channel channel) {
        return new Game(room, channel, Classroom.last(channel.messages()));
    }

    /** Opens a round, has these members join it, and starts it. */
    public static Game start(Classroom room, String words, Person... players) {
        Game game = open(room, words);
        Stream.of(players).forEach(player -> game.tap(player, game.lobby(), "Join"));
        game.host("Start");
        return game;
    }

    public Message lobby() {
        return channel.find(first.ts()).orElseThrow();
    }

    public List<Message> thread() {
        return channel.thread(first);
    }

    public List<Message> saying(String text) {
        return thread().stream()
                .filter(message -> message.text().contains(text))
                .toList();
    }

    public List<Message> questions() {
        return withButton("A");
    }

    public Message question() {
        return Classroom.last(questions());
    }

    public List<Message> reveals() {
        return saying("the answer is");
    }

    public Message reveal() {
        return Classroom.last(reveals());
    }

    public Message counter() {
        return Classroom.last(thread().stream()
                .filter(message -> message.fallbackText().startsWith("The vote"))
                .toList());
    }

    public List<Message> withButton(String label) {
        return Stream.concat(Stream.of(lobby()), thread().stream())
                .filter(message -> message.buttons().contains(label))
                .toList();
    }

    /** Taps the latest such button as Ada, and lets its messages come. */
    public void host(String label) {
        tap(room.ada, Classroom.last(withButton(label)), label);
        pass(1);
    }

    /** Returns the private line that came of it; empty if there was none. */
    public String tap(Person person, Message message, String label) {
        person.reload();
        assertThat(person.clickStale(message, label).ok()).isTrue();
        room.bot.settle();
        assertThat(person.modal()).isEmpty();
        return person.ephemerals(channel).stream().map(Message::text).collect(Collectors.joining("\n"));
    }

    public void right(Person... players) {
        Stream.of(players)
                .forEach(player -> assertThat(tap(
                                player, question(), TestBanks.right(question()).get(0)))
                        .contains("is saved"));
    }

    public void wrong(Person... players) {
        Stream.of(players)
                .forEach(player -> assertThat(tap(
                                player,
                                question(),
                                TestBanks.letters(question(), "Flawed plan 2").get(0)))
                        .contains("is saved"));
    }

    public void pass(int seconds) {
        room.clock.runTo(room.clock.instant().plusSeconds(seconds), room.bot);
    }
}
