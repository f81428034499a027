package dev.studyhall.sandbox.install;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.SharedState;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.api.SlackErrorException;
import dev.studyhall.sandbox.wire.IncomingRequest;
import dev.studyhall.sandbox.wire.Json;
import dev.studyhall.sandbox.wire.OutgoingResponse;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jetty.util.StringUtil;

/** The authorize URL in a browser. There is no sign-in, so each workspace's first member decides for it. */
public final class ConsentPage {
    public static final String PATH = "/oauth/v2/authorize";

    private ConsentPage() {}

    public static OutgoingResponse answer(SharedState shared, IncomingRequest inbound) {
        ObjectNode query = inbound.arguments().orElseGet(Json::object);
        try {
            shared.oauth.check(query);
        } catch (SlackErrorException rejection) {
            return OutgoingResponse.text(400, "text/plain", String.valueOf(rejection.getMessage()));
        }
        Optional<Person> installer =
                shared.workspace(query.path("team").asText()).flatMap(ConsentPage::firstMember);
        if (installer.isEmpty() || !query.has("allow")) {
            return OutgoingResponse.text(200, "text/html", choices(shared, inbound.query()));
        }
        URI redirect = shared.oauth.decide(
                installer.get(), query, query.path("allow").asBoolean() ? OAuth.Decision.ALLOW : OAuth.Decision.DENY);
        return new OutgoingResponse(302, Map.of("Location", redirect.toString()), Json.object());
    }

    private static String choices(SharedState shared, String query) {
        return shared.workspaces().stream()
                .filter(workspace -> firstMember(workspace).isPresent())
                .map(workspace -> {
                    String link = StringUtil.sanitizeXmlString("?" + query + "&team=" + workspace.teamId() + "&allow=");
                    return "<p>%s: <a href=\"%strue\">Allow</a> <a href=\"%sfalse\">Cancel</a></p>"
                            .formatted(StringUtil.sanitizeXmlString(workspace.name()), link, link);
                })
                .collect(Collectors.joining(
                        "", "<!DOCTYPE html><title>Install the app</title><h1>Install the app</h1>", ""));
    }

    private static Optional<Person> firstMember(Workspace workspace) {
        return workspace.people().stream().filter(person -> !person.isGuest()).findFirst();
    }
}
