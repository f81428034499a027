package dev.studyhall.sandbox.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.View;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.api.SlackErrorException;
import dev.studyhall.sandbox.api.ViewMethods;
import dev.studyhall.sandbox.blockkit.Control;
import dev.studyhall.sandbox.blockkit.ViewRules;
import dev.studyhall.sandbox.events.Ack;
import dev.studyhall.sandbox.wire.EventDelivery;
import dev.studyhall.sandbox.wire.Transport;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Submitting and closing a modal, and what the app's ack then does to the stack. */
public final class ModalSubmissions {
    private final Workspace workspace;

    public ModalSubmissions(Workspace workspace) {
        this.workspace = workspace;
    }

    public Ack submit(Person person, UnaryOperator<ObjectNode> edit) {
        workspace.installation.requirePresent();
        View view = top(person);
        if (!view.json().has("submit")) {
            throw new IllegalStateException("No submit button in " + view);
        }
        for (Control control : Control.in(view.blocks())) {
            if (control.isInput()) {
                InputValues.requireSubmittable(control, workspace.drafts.value(person.id(), view, control));
            }
        }
        ObjectNode payload = edit.apply(workspace.payloads.submission(person, view));
        String description =
                "view_submission " + view.json().path("callback_id").asText();
        return workspace.shared.sender.send(
                new EventDelivery(Transport.Kind.INTERACTIVE, payload),
                description,
                body -> applyAck(person.views(), view, body));
    }

    public void close(Person person) {
        View view = top(person);
        boolean clear = view.json().path("clear_on_close").asBoolean();
        ObjectNode payload = workspace.payloads.viewClosed(person, view, clear);
        if (clear) {
            person.views().closeAll();
        } else {
            person.views().close(view);
        }
        workspace.activity.changed();
        if (view.json().path("notify_on_close").asBoolean() && workspace.isInstalled()) {
            workspace.shared.sender.send(
                    Transport.Kind.INTERACTIVE,
                    "view_closed " + view.json().path("callback_id").asText(),
                    payload);
        }
    }

    private void applyAck(ViewStack stack, View view, JsonNode body) {
        if (body.isEmpty()) {
            stack.close(view);
            return;
        }
        switch (body.path("response_action").asText()) {
            case "clear" -> stack.closeAll();
            case "update" -> stack.update(view.id(), viewInAck(body), "");
            case "push" -> stack.push(viewInAck(body));
            case "errors" -> {
                SlackErrorException.throwIfAny("invalid_ack", ViewRules.checkErrors(body.path("errors"), view.json()));
                Map<String, String> errors = new LinkedHashMap<>();
                body.path("errors").forEachEntry((blockId, error) -> errors.put(blockId, error.asText()));
                stack.showErrors(view.id(), Collections.unmodifiableMap(errors));
            }
            default ->
                throw SlackErrorException.violation(
                        "invalid_ack", "response_action must be errors, update, push or clear");
        }
    }

    private JsonNode viewInAck(JsonNode body) {
        return workspace.methods.withScopes(body, request -> ViewMethods.validView(workspace, true, request));
    }

    public static View top(Person person) {
        return person.modal().orElseThrow(() -> new IllegalStateException(person + " has no modal open"));
    }
}
