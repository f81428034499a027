package dev.studyhall.sandbox.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.View;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.api.SlackErrorException;
import dev.studyhall.sandbox.install.RegisteredApp;
import dev.studyhall.sandbox.wire.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One person's open modals and Home tab. Views arrive here already checked. */
public final class ViewStack {
    private static final int MAX_DEPTH = 3;

    private final Workspace workspace;
    private final String personId;
    private final String teamId;
    private final List<View> modals = new ArrayList<>();
    private @Nullable View home;

    public ViewStack(Workspace workspace, Person.Account owner) {
        this.workspace = workspace;
        this.personId = owner.id();
        this.teamId = owner.teamId();
    }

    /** A view's id ends in its owner's, so no separate index is needed. */
    public static String ownerOf(String viewId) {
        return viewId.substring(Math.max(0, viewId.indexOf('U')));
    }

    public synchronized Optional<View> top() {
        return modals.isEmpty() ? Optional.empty() : Optional.of(modals.get(modals.size() - 1));
    }

    public synchronized Optional<View> home() {
        return Optional.ofNullable(home);
    }

    public synchronized Optional<View> find(String field, String value) {
        return Stream.concat(modals.stream(), home().stream())
                .filter(view -> view.json().path(field).asText().equals(value))
                .findFirst();
    }

    public synchronized View open(JsonNode definition) {
        closeAll();
        return addOnTop(definition);
    }

    public synchronized View push(JsonNode definition) {
        if (modals.isEmpty()) {
            throw SlackErrorException.of("not_found", "no modal is open to push onto");
        }
        if (modals.size() == MAX_DEPTH) {
            throw SlackErrorException.violation("push_limit_reached", "a modal holds at most " + MAX_DEPTH + " views");
        }
        return addOnTop(definition);
    }

    public synchronized View update(String viewId, JsonNode definition, String hash) {
        View old = find("id", viewId)
                .orElseThrow(() -> SlackErrorException.of("not_found", "no open view has the id " + viewId));
        if (!hash.isEmpty() && !hash.equals(old.hash())) {
            throw SlackErrorException.of("hash_conflict", "the view changed after that hash was issued");
        }
        View next = build(
                definition,
                viewId,
                old.json().path("root_view_id").asText(),
                old.json().path("previous_view_id").textValue());
        replace(next);
        workspace.drafts.prune(next);
        return next;
    }

    public synchronized View publish(JsonNode definition, String hash) {
        if (home != null) {
            return update(home.id(), definition, hash);
        }
        String id = workspace.nextId("V") + personId;
        home = build(definition, id, id, null);
        return home;
    }

    synchronized void showErrors(String viewId, Map<String, String> errors) {
        find("id", viewId).ifPresent(view -> replace(new View(view.json(), personId, errors)));
    }

    synchronized void close(View view) {
        modals.removeIf(open -> open.id().equals(view.id()));
        workspace.drafts.discard(view);
    }

    public synchronized void closeAll() {
        modals.forEach(workspace.drafts::discard);
        modals.clear();
    }

    private View addOnTop(JsonNode definition) {
        String id = workspace.nextId("V") + personId;
        View view = build(
                definition,
                id,
                modals.isEmpty() ? id : modals.get(0).id(),
                top().map(View::id).orElse(null));
        modals.add(view);
        return view;
    }

    private void replace(View next) {
        if (next.isModal()) {
            modals.replaceAll(open -> open.id().equals(next.id()) ? next : open);
        } else {
            home = next;
        }
    }

    private View build(JsonNode definition, String id, String rootId, @Nullable String previousId) {
        ObjectNode json =
                Json.object().put("private_metadata", "").put("callback_id", "").put("external_id", "");
        definition.forEachEntry(json::set);
        json.put("id", id)
                .put("team_id", teamId)
                .put("app_installed_team_id", workspace.teamId())
                .put("app_id", RegisteredApp.ID)
                .put("bot_id", workspace.installation.botId)
                .put("hash", workspace.nextId("h"))
                .put("root_view_id", rootId)
                .put("previous_view_id", previousId)
                .set("blocks", workspace.withIds(definition.path("blocks")));
        json.putObject("state").putObject("values");
        return new View(json, personId, Map.of());
    }
}
