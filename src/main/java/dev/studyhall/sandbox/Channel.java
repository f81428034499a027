package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.api.MessageContent;
import dev.studyhall.sandbox.api.SlackErrorException;
import dev.studyhall.sandbox.blockkit.Mentions;
import dev.studyhall.sandbox.events.Event;
import dev.studyhall.sandbox.files.SlackFile;
import dev.studyhall.sandbox.wire.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;

/** A conversation: a public or private channel, or a direct chat. */
public final class Channel {
    public enum Kind {
        PUBLIC("channels"),
        PRIVATE("groups"),
        DIRECT("im");

        private final String scopeFamily;

        Kind(String scopeFamily) {
            this.scopeFamily = scopeFamily;
        }

        public String scope(String permission) {
            return scopeFamily + ":" + permission;
        }
    }

    private final Workspace workspace;
    private final Kind kind;
    private final String name;
    private final Set<Person> members = ConcurrentHashMap.newKeySet();
    private final Map<String, Message> byTs = new ConcurrentSkipListMap<>();
    private final Set<String> deleted = ConcurrentHashMap.newKeySet();
    private volatile String id;
    private volatile boolean hasBot;
    private volatile boolean archived;

    Channel(Workspace workspace, String id, Kind kind, String name) {
        this.workspace = workspace;
        this.id = id;
        this.kind = kind;
        this.name = name;
    }

    public String id() {
        return id;
    }

    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    public boolean has(Person person) {
        return members.contains(person);
    }

    public boolean hasBot() {
        return hasBot;
    }

    public boolean isArchived() {
        return archived;
    }

    public void add(Person person) {
        if (!person.workspace().equals(workspace)) {
            throw new IllegalArgumentException(person + " is of another workspace; add them as a guest first");
        }
        change(() -> members.add(person));
    }

    public void remove(Person person) {
        change(() -> members.remove(person));
    }

    public void inviteBot() {
        change(() -> hasBot = true);
    }

    public void removeBot() {
        change(() -> hasBot = false);
    }

    public void archive() {
        change(() -> archived = true);
    }

    public void unarchive() {
        change(() -> archived = false);
    }

    /** As sharing a private channel does. The Web API forgets the old id, and a bot that is a member is told. */
    public Event changeId() {
        Event event = changeIdQuietly();
        if (hasBot) {
            event.deliverIfSubscribed();
        }
        return event;
    }

    /** Returns the event undelivered, for a test to send late or never. */
    public Event changeIdQuietly() {
        String old = id;
        String next = workspace.nextId("C");
        workspace.directory.index(next, this);
        id = next;
        change(() -> byTs.replaceAll((ts, message) -> message.movedTo(next)));
        return Event.of(
                workspace,
                Json.object()
                        .put("type", "channel_id_changed")
                        .put("old_channel_id", old)
                        .put("new_channel_id", next));
    }

    /** The shared top-level messages, oldest first. */
    public List<Message> messages() {
        return byTs.values().stream().filter(Message::isTopLevel).toList();
    }

    /** The replies, oldest first, without their parent. */
    public List<Message> thread(Message parent) {
        return byTs.values().stream()
                .filter(message -> message.threadTs().equals(Optional.of(parent.ts())))
                .toList();
    }

    public void delete(Message message) {
        workspace.drafts.discard(message);
        deleted.add(message.ts());
        change(() -> byTs.remove(message.ts()));
    }

    @Override
    public String toString() {
        return "#" + name;
    }

    /** Anyone in the workspace but a guest can preview a public channel. */
    public boolean isOpenTo(Person person) {
        boolean isFullMember = !person.isGuest() && person.workspace().equals(workspace);
        return has(person) || (kind == Kind.PUBLIC && isFullMember);
    }

    public boolean isShared() {
        return members.stream().anyMatch(Person::isGuest);
    }

    public int size() {
        return members.size() + (hasBot ? 1 : 0);
    }

    public Optional<Message> find(String ts) {
        return Optional.ofNullable(byTs.get(ts));
    }

    /** Replying to a reply lands in the parent's thread. */
    public String threadRoot(String ts) {
        if (ts.isEmpty()) {
            return ts;
        }
        Message message =
                find(ts).orElseThrow(() -> SlackErrorException.of("thread_not_found", "no message has the ts " + ts));
        return message.threadTs().orElse(ts);
    }

    /** Slack is reported to show a reply to a deleted message in the channel itself. */
    public Message post(MessageContent content, String threadTs, boolean broadcast) {
        ObjectNode json = content.toNewMessage(workspace, deleted.contains(threadTs) ? "" : threadRoot(threadTs));
        if (broadcast && !threadTs.isEmpty()) {
            json.put("subtype", "thread_broadcast");
        }
        return notifyMembers(append(json, List.of()), content);
    }

    public void share(MessageContent comment, String threadTs, List<SlackFile> files) {
        ObjectNode json = comment.toNewMessage(workspace, threadRoot(threadTs));
        json.putArray("files").addAll(files.stream().map(SlackFile::json).toList());
        notifyMembers(append(json, files), comment);
    }

    private Message notifyMembers(Message message, MessageContent content) {
        Mentions mentions = Mentions.in(content.text(), content.linkNames(), content.blocks());
        for (Person member : members) {
            if (kind == Kind.DIRECT || mentions.reach(member.id())) {
                member.inbox().addNotification(message);
            }
        }
        return message;
    }

    public Message append(ObjectNode json, List<SlackFile> files) {
        Message message = new Message(id, json, null, 0, workspace.clock.instant(), files);
        byTs.put(message.ts(), message);
        return message;
    }

    public Message rewrite(String ts, MessageContent content) {
        Message next = byTs.computeIfPresent(ts, (key, message) -> message.rewritten(content));
        if (next == null) {
            throw SlackErrorException.of("message_not_found", "no shared message has the ts " + ts);
        }
        workspace.drafts.prune(next);
        return next;
    }

    private void change(Runnable change) {
        change.run();
        workspace.activity.changed();
    }
}
