package dev.studyhall.platform;

import dev.studyhall.platform.database.StoredJson;
import dev.studyhall.platform.delivery.Delivery;
import dev.studyhall.platform.delivery.MessageSpec;
import dev.studyhall.platform.jobs.TaskKind;
import dev.studyhall.platform.slack.route.Routes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** All that the features have declared. It is filled at the start, and only read after that. */
public final class Registry {
    private final Routes routes = new Routes();
    private final Map<String, TaskKind> tasks = new HashMap<>();
    private final Map<String, Class<? extends MessageSpec>> messages = new HashMap<>();
    private final List<Object> extensions = new ArrayList<>();

    /** A name that is registered twice stops the start, since one feature would hide the other. */
    public static <T> void putOnce(Map<String, T> registered, String what, String name, T value) {
        if (registered.putIfAbsent(name, value) != null) {
            throw new IllegalStateException("The " + what + " \"" + name + "\" is registered twice");
        }
    }

    /** Commands, buttons and forms. */
    public Routes routes() {
        return routes;
    }

    public void addTask(TaskKind kind) {
        putOnce(tasks, "task", kind.name(), kind);
    }

    public void addMessage(Class<? extends MessageSpec> type) {
        putOnce(messages, "message kind", MessageSpec.kindOf(type), type);
    }

    /** Adds to what other code does, by the interfaces that it implements: a section of Home, say. */
    public void add(Object extension) {
        extensions.add(extension);
    }

    /** The same for a lambda. */
    public <T> void add(Class<T> type, T extension) {
        add(type.cast(extension));
    }

    /** In the order of the list of features. */
    public <T> List<T> all(Class<T> type) {
        return extensions.stream().filter(type::isInstance).map(type::cast).toList();
    }

    public List<TaskKind> tasks() {
        return List.copyOf(tasks.values());
    }

    /** The stored names of the messages that have this type. */
    public String[] messageKinds(Class<?> type) {
        return messages.values().stream()
                .filter(type::isAssignableFrom)
                .map(MessageSpec::kindOf)
                .toArray(String[]::new);
    }

    /** Empty when no feature has its kind. */
    public Optional<MessageSpec> specOf(Delivery delivery) {
        return Optional.ofNullable(messages.get(delivery.kind()))
                .map(type -> StoredJson.readOnce(delivery.subject(), type));
    }
}
