package dev.studyhall.sandbox.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.blockkit.Control;
import dev.studyhall.sandbox.files.FileType;
import dev.studyhall.sandbox.files.SlackFile;
import dev.studyhall.sandbox.wire.Json;
import java.util.List;

/** What a client lets a person put into a {@code file_input}. */
public final class FileInputs {
    private static final int MAX_BYTES = 10 * 1024 * 1024;

    private FileInputs() {}

    public static SlackFile add(
            Workspace workspace, Person person, Surface form, Control input, String name, byte[] bytes) {
        if (!input.type().equals("file_input")) {
            throw new IllegalArgumentException("No file can be attached to a " + input.type());
        }
        if (bytes.length == 0 || bytes.length > MAX_BYTES) {
            throw new IllegalArgumentException(name + (bytes.length == 0 ? " is empty." : " is larger than 10 MB."));
        }
        List<String> types = input.element()
                .path("filetypes")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
        if (!types.isEmpty()
                && !types.contains(FileType.extension(name))
                && !types.contains(FileType.of(name, bytes).name())) {
            throw new IllegalArgumentException(
                    "\"" + input.label() + "\" takes only these types: " + String.join(", ", types));
        }
        JsonNode attached = workspace.drafts.value(person.id(), form, input);
        int max = input.element().path("max_files").asInt(10);
        if (attached.size() >= max) {
            throw new IllegalArgumentException("\"" + input.label() + "\" takes no more files than " + max);
        }
        SlackFile file =
                workspace.files.add(workspace.nextId("F"), person.id(), new SlackFile.Labels(name, name, ""), bytes);
        ArrayNode ids = Json.array();
        attached.forEach(ids::add);
        workspace.drafts.put(person.id(), form, input, ids.add(file.id()));
        workspace.activity.changed();
        return file;
    }

    public static void remove(Workspace workspace, Person person, Surface form, String fileId) {
        for (Control input : Control.in(form.blocks())) {
            if (input.type().equals("file_input")) {
                ArrayNode kept = Json.array();
                JsonNode attached = workspace.drafts.value(person.id(), form, input);
                attached.valueStream().filter(id -> !id.asText().equals(fileId)).forEach(kept::add);
                workspace.drafts.put(person.id(), form, input, kept);
            }
        }
        workspace.activity.changed();
    }
}
