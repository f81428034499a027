package dev.studyhall.sandbox.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.blockkit.Control;
import dev.studyhall.sandbox.files.FileStore;
import dev.studyhall.sandbox.wire.Json;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** What people have ticked or typed but not sent. It is each person's own, as it lives in their client. */
public final class InputDrafts {
    private record ControlId(String blockId, String actionId, String type) {
        static ControlId of(Control control) {
            return new ControlId(control.blockId(), control.actionId(), control.type());
        }
    }

    private record Key(String personId, ControlId controlId) {}

    private final Map<String, Map<Key, JsonNode>> bySurface = new ConcurrentHashMap<>();
    private final FileStore files;

    public InputDrafts(FileStore files) {
        this.files = files;
    }

    void put(String personId, Surface surface, Control control, JsonNode value) {
        bySurface
                .computeIfAbsent(surface.id(), id -> new ConcurrentHashMap<>())
                .put(new Key(personId, ControlId.of(control)), value);
    }

    JsonNode value(String personId, Surface surface, Control control) {
        return bySurface
                .getOrDefault(surface.id(), Map.of())
                .getOrDefault(new Key(personId, ControlId.of(control)), control.initialValue());
    }

    /** In the shape of a payload's {@code state}. */
    public ObjectNode state(String personId, Surface surface) {
        ObjectNode state = Json.object();
        ObjectNode values = state.putObject("values");
        for (Control control : Control.in(surface.blocks())) {
            if (control.keepsState()) {
                values.withObjectProperty(control.blockId())
                        .putObject(control.actionId())
                        .put("type", control.type())
                        .set(control.valueName(), payloadValue(control, value(personId, surface, control)));
            }
        }
        return state;
    }

    /** A draft holds only the ids of files, so a payload describes them as they are when it is sent. */
    private JsonNode payloadValue(Control control, JsonNode value) {
        return control.type().equals("file_input")
                ? Json.array()
                        .addAll(value.valueStream()
                                .map(id -> files.require(id.asText()).json())
                                .toList())
                : value;
    }

    /** After an update, input stays only where both ids are unchanged. */
    public void prune(Surface updated) {
        Map<Key, JsonNode> entered = bySurface.get(updated.id());
        if (entered != null) {
            Set<ControlId> kept =
                    Control.in(updated.blocks()).stream().map(ControlId::of).collect(Collectors.toSet());
            entered.keySet().removeIf(key -> !kept.contains(key.controlId()));
        }
    }

    public void discard(Surface surface) {
        bySurface.remove(surface.id());
    }

    public void discardAllOf(String personId) {
        bySurface
                .values()
                .forEach(entered ->
                        entered.keySet().removeIf(key -> key.personId().equals(personId)));
    }
}
