package dev.studyhall.sandbox.install;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.SharedState;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.api.SlackErrorException;
import dev.studyhall.sandbox.wire.IncomingRequest;
import dev.studyhall.sandbox.wire.Json;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;

/** OAuth v2: a person's decision on an authorize URL, and the exchange of the code that it yields. */
public final class OAuth {
    private static final Duration CODE_LIFETIME = Duration.ofMinutes(10);
    private static final Pattern SECURE_OR_LOCAL =
            Pattern.compile("(https://[^/\\s]+|http://(127\\.0\\.0\\.1|localhost)(:\\d+)?)(/[^\\s#]*)?");

    public enum Decision {
        DENY,
        ALLOW,
        ALLOW_ORG_WIDE
    }

    private record Grant(
            Person installer,
            List<String> scopes,
            String redirectUri,
            Instant expiry,
            boolean orgWide,
            AtomicBoolean used) {}

    private final Map<String, Grant> byCode = new ConcurrentHashMap<>();
    private final SharedState shared;

    public OAuth(SharedState shared) {
        this.shared = shared;
    }

    public URI decide(Person person, URI authorizeUrl, Decision decision) {
        if (!authorizeUrl.toString().startsWith(shared.origin() + ConsentPage.PATH + "?")) {
            throw new IllegalArgumentException(authorizeUrl + " is not the sandbox's authorize URL");
        }
        try {
            return decide(person, IncomingRequest.form(authorizeUrl.getRawQuery()), decision);
        } catch (SlackErrorException rejection) {
            throw new IllegalArgumentException("Slack would show an error page: " + rejection.getMessage(), rejection);
        }
    }

    public URI decide(Person person, JsonNode query, Decision decision) {
        if (person.isGuest()) {
            throw new IllegalStateException(person + " is a guest, and cannot install apps here");
        }
        check(query);
        String redirectUri = query.path("redirect_uri").asText();
        String outcome = "error=access_denied";
        if (decision != Decision.DENY) {
            String code = RegisteredApp.secret();
            Instant expiry = shared.clock.instant().plus(CODE_LIFETIME);
            List<String> scopes = List.of(query.path("scope").asText().split("[, ]+", -1));
            byCode.put(
                    code,
                    new Grant(
                            person,
                            scopes,
                            redirectUri,
                            expiry,
                            decision == Decision.ALLOW_ORG_WIDE,
                            new AtomicBoolean()));
            outcome = "code=" + code;
        }
        String state = URLEncoder.encode(query.path("state").asText(), UTF_8);
        return URI.create(redirectUri + (redirectUri.contains("?") ? "&" : "?") + outcome + "&state=" + state);
    }

    void check(JsonNode query) {
        checkClientId(query.path("client_id").asText());
        if (query.path("scope").asText().isBlank()) {
            throw SlackErrorException.of("invalid_scope", "no scopes were requested");
        }
        String redirectUri = query.path("redirect_uri").asText();
        if (!SECURE_OR_LOCAL.matcher(redirectUri).matches() || !shared.app.redirectsTo(redirectUri)) {
            throw SlackErrorException.of(
                    "bad_redirect_uri",
                    "redirect_uri must be HTTPS or loopback, and among the manifest's redirect_urls");
        }
    }

    public ObjectNode exchange(IncomingRequest inbound) {
        ObjectNode args = inbound.arguments().orElseGet(Json::object);
        List<String> client = inbound.basicCredentials()
                .orElse(List.of(
                        args.path("client_id").asText(),
                        args.path("client_secret").asText()));
        checkClientId(client.get(0));
        if (!client.get(1).equals(shared.app.clientSecret)) {
            throw SlackErrorException.of("bad_client_secret", "the app has another client secret");
        }
        Grant grant = byCode.get(args.path("code").asText());
        if (grant == null || shared.clock.instant().isAfter(grant.expiry())) {
            throw SlackErrorException.of("invalid_code", "the code is unknown, or more than 10 minutes old");
        }
        if (!grant.redirectUri().equals(args.path("redirect_uri").asText())) {
            throw SlackErrorException.violation("bad_redirect_uri", "redirect_uri must be the same in both steps");
        }
        if (grant.used().getAndSet(true)) {
            throw SlackErrorException.of("code_already_used", "a code works once");
        }
        if (grant.orgWide()) {
            return describeOrgWide(grant.installer());
        }
        Workspace workspace = grant.installer().workspace();
        workspace.installation.install(grant.scopes());
        return describe(workspace, grant.installer());
    }

    private static void checkClientId(String id) {
        if (!id.equals(RegisteredApp.CLIENT_ID)) {
            throw SlackErrorException.of("invalid_client_id", "no app has that client id");
        }
    }

    /** Only the reply is modelled: its token works nowhere. */
    private static ObjectNode describeOrgWide(Person installer) {
        ObjectNode reply = Json.object()
                .put("app_id", RegisteredApp.ID)
                .put("token_type", "bot")
                .put("access_token", "xoxb-sandbox-" + RegisteredApp.secret())
                .put("bot_user_id", "U0GRID")
                .put("is_enterprise_install", true)
                .putNull("team");
        reply.putObject("enterprise").put("id", "E0GRID").put("name", "grid");
        reply.putObject("authed_user").put("id", installer.id());
        return reply;
    }

    private static ObjectNode describe(Workspace workspace, Person installer) {
        ObjectNode reply = Json.object()
                .put("app_id", RegisteredApp.ID)
                .put("token_type", "bot")
                .put("access_token", workspace.botToken())
                .put("scope", String.join(",", workspace.installation.scopes()))
                .put("bot_user_id", workspace.botUserId())
                .put("is_enterprise_install", false)
                .putNull("enterprise");
        reply.putObject("team").put("id", workspace.teamId()).put("name", workspace.name());
        reply.putObject("authed_user").put("id", installer.id());
        return reply;
    }
}
