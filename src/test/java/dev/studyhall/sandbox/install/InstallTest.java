package dev.studyhall.sandbox.install;

import static dev.studyhall.sandbox.BlockKitJson.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.AppFixture;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.events.Event;
import dev.studyhall.sandbox.wire.IncomingRequest;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstallTest extends AppFixture {
    private static final String BACK = "https://app.example/back";

    private final Workspace other = slack.addWorkspace("other");
    private final Person eve = other.addPerson("eve", ZoneOffset.UTC);
    private final Channel theirs = other.addChannel("study", eve);

    @Test
    void aCodeInstallsTheAppOnce() {
        URI back = eve.allowInstall(authorize("commands"));
        assertThat(back).hasHost("app.example").hasPath("/back").hasParameter("state", "a&b");
        assertThatThrownBy(() -> eve.type(theirs, "/quiz")).hasMessageContaining("not installed");
        JsonNode reply = redeem(back, BACK, slack.clientSecret());

        assertThat(Stream.of("/access_token", "/team/id", "/authed_user/id", "/bot_user_id", "/scope")
                        .map(path -> reply.at(path).asText()))
                .containsExactly(other.botToken(), other.teamId(), eve.id(), other.botUserId(), "commands");
        assertThat(eve.type(theirs, "/quiz").ok()).isTrue();
        assertThat(outcome(redeem(back, BACK, slack.clientSecret()))).isEqualTo("code_already_used");
        assertThat(slack.calls().toString()).doesNotContain(slack.clientSecret());
    }

    @ParameterizedTest
    @CsvSource({
        "600, '', '', ok",
        "601, '', '', invalid_code",
        "0, /, '', bad_redirect_uri",
        "0, '', x, bad_client_secret"
    })
    void theExchangeChecksAgeAddressAndSecret(int seconds, String addressTypo, String secretTypo, String expected) {
        URI back = eve.allowInstall(authorize("commands"));
        pass(Duration.ofSeconds(seconds));

        assertThat(outcome(redeem(back, BACK + addressTypo, slack.clientSecret() + secretTypo)))
                .isEqualTo(expected);
        assertThat(other.isInstalled()).isEqualTo(expected.equals("ok"));
    }

    @Test
    void aDenialComesBackWithoutACode() {
        assertThat(eve.denyInstall(authorize("commands"))).hasToString(BACK + "?error=access_denied&state=a%26b");
    }

    @Test
    void theAuthorizeUrlNeedsScopesAndAListedAddress() {
        assertThatThrownBy(() -> eve.allowInstall(authorize(""))).hasMessageContaining("invalid_scope");
        grant("commands");
        assertThat(exchange(request(authorize("commands").toString())).body()).startsWith("bad_redirect_uri");
        slack.install(json("{'oauth_config':{'redirect_urls':['" + BACK + "']}}"));
        assertThat(eve.allowInstall(authorize("commands"))).hasParameter("code");
    }

    @Test
    void aBrowserCanAllowOnTheConsentPage() {
        String choice = "&team=" + other.teamId() + "&allow=true";
        assertThat(exchange(request(authorize("commands").toString())).body()).contains(choice.replace("&", "&amp;"));
        String back = exchange(request(authorize("commands") + choice))
                .headers()
                .firstValue("Location")
                .orElseThrow();

        assertThat(redeem(URI.create(back), BACK, slack.clientSecret())
                        .at("/team/id")
                        .asText())
                .isEqualTo(other.teamId());
    }

    @Test
    void installingAgainKeepsTheTokenAndAddsScopes() {
        JsonNode first = install("commands");
        JsonNode second = install("chat:write");

        assertThat(second.path("access_token")).isEqualTo(first.path("access_token"));
        assertThat(second.path("scope").asText()).isEqualTo("commands,chat:write");
    }

    @ParameterizedTest
    @CsvSource({"UNINSTALLED_FIRST, app_uninstalled, tokens_revoked", "REVOKED_FIRST, tokens_revoked, app_uninstalled"})
    void uninstallingEndsTheTokenForGood(Workspace.UninstallOrder order, String first, String second) {
        other.install();
        theirs.inviteBot();
        String old = other.botToken();
        other.uninstall(order);

        assertThat(received)
                .extracting(
                        it -> it.at("/event/type").asText(),
                        it -> it.path("team_id").asText())
                .containsExactly(tuple(first, other.teamId()), tuple(second, other.teamId()));
        assertThat(received)
                .extracting(it -> it.at("/event/tokens/bot/0").asText())
                .contains(other.botUserId());
        assertThat(check(old)).isEqualTo("account_inactive");
        assertThat(theirs.hasBot()).isFalse();
        install("commands");
        assertThat(Stream.of(old, other.botToken(), slack.botToken()).map(this::check))
                .containsExactly("invalid_auth", "ok", "ok");
    }

    @Test
    void theAppMayNotHearThatItsTokenIsDead() {
        other.install();
        other.revokeBotToken();
        assertThat(check(other.botToken())).isEqualTo("token_revoked");
        List<Event> late = other.uninstallQuietly(Workspace.UninstallOrder.REVOKED_FIRST);
        grant("commands");
        slack.workspace().uninstall(Workspace.UninstallOrder.REVOKED_FIRST);

        assertThat(received).isEmpty();
        assertThat(late.get(0).deliver().ok()).isTrue();
    }

    private URI authorize(String scopes) {
        return URI.create(slack.authorizeUrl() + "?client_id=" + slack.clientId() + "&scope=" + scopes
                + "&state=a%26b&redirect_uri=" + URLEncoder.encode(BACK, UTF_8));
    }

    private JsonNode install(String scopes) {
        return redeem(eve.allowInstall(authorize(scopes)), BACK, slack.clientSecret());
    }

    private JsonNode redeem(URI back, String redirectUri, String secret) {
        return callWith(
                "none",
                "oauth.v2.access",
                "{'client_id':'%s','client_secret':'%s','redirect_uri':'%s','code':%s}"
                        .formatted(
                                slack.clientId(),
                                secret,
                                redirectUri,
                                IncomingRequest.form(back.getRawQuery()).path("code")));
    }

    private String check(String token) {
        return outcome(callWith(token, "auth.test", "{}"));
    }
}
