package dev.studyhall.sandbox;

import dev.studyhall.sandbox.api.SlackErrorException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;

/** A workspace's people and conversations. */
public final class WorkspaceDirectory {
    private final Map<String, Person> people = new ConcurrentSkipListMap<>();
    private final Map<String, Channel> channelsByAnyId = new ConcurrentHashMap<>();
    private final Queue<Channel> channels = new ConcurrentLinkedQueue<>();
    private final Map<String, Channel> botChats = new ConcurrentHashMap<>();
    private final Workspace workspace;

    WorkspaceDirectory(Workspace workspace) {
        this.workspace = workspace;
    }

    Person add(Person person) {
        people.put(person.id(), person);
        workspace.activity.changed();
        return person;
    }

    Channel addChannel(Channel.Kind kind, String name, Person... members) {
        Channel channel = new Channel(workspace, workspace.nextId(kind == Channel.Kind.DIRECT ? "D" : "C"), kind, name);
        Stream.of(members).forEach(channel::add);
        index(channel.id(), channel);
        channels.add(channel);
        workspace.activity.changed();
        return channel;
    }

    void index(String id, Channel channel) {
        channelsByAnyId.put(id, channel);
    }

    public Channel botChat(Person person) {
        return botChats.computeIfAbsent(person.id(), id -> {
            Channel chat = addChannel(Channel.Kind.DIRECT, person.name(), person);
            chat.inviteBot();
            return chat;
        });
    }

    public Optional<Person> person(String id) {
        return Optional.ofNullable(people.get(id));
    }

    /** A client follows a channel through a change of id. */
    public Optional<Channel> channelByAnyId(String id) {
        return Optional.ofNullable(channelsByAnyId.get(id));
    }

    public Channel channelOf(Message message) {
        return channelByAnyId(message.channelId())
                .orElseThrow(() -> new IllegalStateException(workspace + " has no " + message));
    }

    public Person requirePerson(String id) {
        return person(id).orElseThrow(() -> SlackErrorException.of("user_not_found", "no user has the id " + id));
    }

    /** The Web API knows only the present id. */
    public Channel requireChannel(String id) {
        return channelByAnyId(id)
                .filter(channel -> channel.id().equals(id))
                .orElseThrow(() -> SlackErrorException.of("channel_not_found", "no conversation has the id " + id));
    }

    List<Person> people() {
        return List.copyOf(people.values());
    }

    public List<Channel> channels() {
        return List.copyOf(channels);
    }
}
