package dev.studyhall.sandbox.client;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.api.MessageContent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;

/** One person's ephemeral messages and notifications. */
public final class PersonInbox {
    private final Workspace workspace;
    private final String personId;
    private final Map<String, Message> ephemerals = new ConcurrentSkipListMap<>();
    private final Queue<Message> notifications = new ConcurrentLinkedQueue<>();

    public PersonInbox(Workspace workspace, String personId) {
        this.workspace = workspace;
        this.personId = personId;
    }

    public Message show(Channel channel, MessageContent content, String threadTs) {
        ObjectNode json = content.toNewMessage(workspace, channel.threadRoot(threadTs));
        Message message = new Message(channel.id(), json, personId, 0, workspace.clock.instant(), List.of());
        ephemerals.put(message.ts(), message);
        return message;
    }

    /** Slack cannot tell that a client has dropped an ephemeral, so rewriting a lost one succeeds and shows nothing. */
    public void rewrite(String ts, MessageContent content) {
        Message next = ephemerals.computeIfPresent(ts, (key, message) -> message.rewritten(content));
        if (next != null) {
            workspace.drafts.prune(next);
        }
    }

    public void delete(Message message) {
        ephemerals.remove(message.ts());
        workspace.drafts.discard(message);
    }

    public void addNotification(Message message) {
        notifications.add(message);
    }

    Optional<Message> find(String ts) {
        return Optional.ofNullable(ephemerals.get(ts));
    }

    public List<Message> ephemerals(Channel channel) {
        return ephemerals.values().stream()
                .filter(message -> workspace.directory.channelOf(message).equals(channel))
                .toList();
    }

    public List<Message> notifications() {
        return List.copyOf(notifications);
    }

    public void dropEphemerals() {
        ephemerals.clear();
    }
}
