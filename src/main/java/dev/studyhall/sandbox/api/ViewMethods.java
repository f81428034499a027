package dev.studyhall.sandbox.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.View;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.blockkit.Control;
import dev.studyhall.sandbox.blockkit.ViewRules;
import dev.studyhall.sandbox.client.ViewStack;
import dev.studyhall.sandbox.wire.Json;
import java.util.Optional;

public final class ViewMethods {
    private final Workspace workspace;

    ViewMethods(Workspace workspace) {
        this.workspace = workspace;
    }

    public static JsonNode validView(Workspace workspace, boolean modal, ApiRequest request) {
        JsonNode view = request.args().path("view");
        SlackErrorException.throwIfAny(
                "invalid_arguments", modal ? ViewRules.checkModal(view) : ViewRules.checkHome(view));
        SlackErrorException.throwIfAny("view_too_large", ViewRules.checkSize(view));
        if (Control.in(view.path("blocks")).stream()
                .anyMatch(control -> control.type().equals("file_input"))) {
            request.requireScope("files:read");
        }
        workspace.files.checkImages(view.path("blocks"), "invalid_arguments", "/view/blocks");
        return view;
    }

    ObjectNode open(ApiRequest request) {
        JsonNode view = validView(workspace, true, request);
        Person person = workspace.triggers.consume(request.required("trigger_id"));
        return describe(person.views().open(view));
    }

    ObjectNode push(ApiRequest request) {
        JsonNode view = validView(workspace, true, request);
        Person person = workspace.triggers.consume(request.required("trigger_id"));
        return describe(person.views().push(view));
    }

    ObjectNode update(ApiRequest request) {
        Optional<View> target = target(request);
        // Checked first, so that a member who closes the modal early does not hide a bad view.
        boolean modal = target.map(View::isModal)
                .orElse(!request.args().at("/view/type").asText().equals("home"));
        JsonNode view = validView(workspace, modal, request);
        View old = target.orElseThrow(() -> SlackErrorException.of("not_found", "the view is not open"));
        Person owner = workspace.directory.requirePerson(old.ownerId());
        return describe(owner.views().update(old.id(), view, request.optional("hash")));
    }

    ObjectNode publish(ApiRequest request) {
        JsonNode view = validView(workspace, false, request);
        if (!workspace.app.hasHomeTab()) {
            throw SlackErrorException.violation("not_enabled", "the manifest turns the Home tab off");
        }
        Person person = workspace.directory.requirePerson(request.required("user_id"));
        return describe(person.views().publish(view, request.optional("hash")));
    }

    private Optional<View> target(ApiRequest request) {
        String externalId = request.optional("external_id");
        if (!externalId.isEmpty()) {
            return workspace.people().stream()
                    .flatMap(person -> person.views().find("external_id", externalId).stream())
                    .findFirst();
        }
        String id = request.required("view_id");
        Optional<Person> owner = workspace.directory.person(ViewStack.ownerOf(id));
        return owner.flatMap(person -> person.views().find("id", id));
    }

    private static ObjectNode describe(View view) {
        return Json.object().set("view", view.json());
    }
}
