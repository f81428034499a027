package dev.studyhall.features.install;

import static dev.studyhall.scenario.Classroom.last;
import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.app.Studyhall;
import dev.studyhall.sandbox.Call;
import dev.studyhall.sandbox.Message;
import dev.studyhall.scenario.Campus;
import dev.studyhall.scenario.Campus.School;
import dev.studyhall.scenario.Installer;
import dev.studyhall.scenario.TestBanks;
import java.net.URI;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A workspace installs the app from a browser. */
class OAuthTest {
    @RegisterExtension
    final Campus campus = new Campus();

    private final Installer browser = new Installer();
    private final School acme = campus.visitor("Acme <script>alert(1)</script> & Co");

    @BeforeEach
    void open() {
        campus.open(TestBanks.of(5, 1));
    }

    private URI allowed() {
        return acme.admin.allowInstall(browser.begin(campus.bot()));
    }

    private HttpResponse<String> visit(String path) {
        return browser.open(campus.bot(), URI.create(Installer.URL + path));
    }

    private List<String> installed() {
        return campus.column("select workspace_id from installations");
    }

    @Test
    void theInstallerIsWelcomedToAFirstQuestionWhicheverReplicaFinishesTheInstall() {
        Studyhall second = campus.addReplica();

        HttpResponse<String> page = browser.open(second, allowed());
        campus.settle();

        assertThat(page.body())
                .contains("Studyhall is in Acme &lt;script&gt;alert(1)&lt;/script&gt; &amp; Co", "/quiz setup")
                .doesNotContain("<script>");
        assertThat(page.headers().map())
                .containsEntry("cache-control", List.of("no-store"))
                .containsEntry("referrer-policy", List.of("no-referrer"));
        assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
                .contains("default-src 'none'", "frame-ancestors 'none'");
        assertThat(acme.admin.directMessages()).singleElement().asString().contains("Welcome to Studyhall");
        acme.admin.click(last(acme.admin.directMessages()), "PMLE");
        assertThat(acme.inFrontOf(acme.admin).text()).contains("Stem number");
    }

    @Test
    void noSecretIsStoredInTheClear() {
        URI back = allowed();
        assertThat(campus.rowsWith(back.getQuery().replaceFirst(".*state=", "")))
                .isEmpty();

        browser.open(campus.bot(), back);

        assertThat(installed()).containsExactly(acme.workspace.teamId());
        assertThat(campus.rowsWith(acme.workspace.botToken())).isEmpty();
    }

    @Test
    void aLinkWorksOnceAndOnlyInItsOwnBrowser() {
        URI back = allowed();
        Installer other = new Installer();
        assertThat(other.open(campus.bot(), back).body()).contains("expired");
        other.begin(campus.bot());
        assertThat(other.open(campus.bot(), back).statusCode()).isEqualTo(400);
        assertThat(installed()).isEmpty();

        browser.begin(campus.bot());
        assertThat(browser.open(campus.bot(), back).statusCode()).isEqualTo(200);
        assertThat(browser.open(campus.bot(), back).body()).contains("expired", Installer.URL + "/slack/install");
        assertThat(campus.slack.calls()).extracting(Call::method).containsOnlyOnce("oauth.v2.access");
    }

    @Test
    void aStateExpiresAndIsClearedAway() {
        URI consent = browser.begin(campus.bot());
        campus.runTo("2027-01-04T08:10");

        assertThat(browser.open(campus.bot(), acme.admin.allowInstall(consent)).body())
                .contains("expired");
        browser.begin(campus.bot());
        assertThat(campus.column("select digest from install_states")).hasSize(1);
        assertThat(installed()).isEmpty();
    }

    @Test
    void aDenialAndAnOrganisationWideInstallKeepNothing() {
        assertThat(browser.open(campus.bot(), acme.admin.denyInstall(browser.begin(campus.bot())))
                        .body())
                .contains("Nothing was installed");
        assertThat(browser.open(campus.bot(), acme.admin.allowOrgInstall(browser.begin(campus.bot())))
                        .body())
                .contains("Choose one workspace");

        assertThat(installed()).isEmpty();
        assertThat(campus.column("select digest from install_states")).isEmpty();
    }

    @Test
    void aMangledLinkGetsAPageAndIsNotEchoed() {
        for (String query :
                List.of("", "?code=x", "?state=%00&code=%3Cb%3E", "?error=%3Cb%3E&state", "?state=%ff%fe")) {
            HttpResponse<String> page = visit("/slack/oauth_redirect" + query);
            assertThat(page.statusCode()).as(query).isEqualTo(400);
            assertThat(page.body()).contains("expired").doesNotContain("<b>");
        }
    }

    @Test
    void theCookieIsGuardedAndAStrictWorkspaceCanLeaveOutTheHistory() {
        HttpResponse<String> strict = visit("/slack/install?history=no");

        assertThat(strict.headers().firstValue("Set-Cookie").orElseThrow())
                .contains("__Host-", "HttpOnly", "Secure", "SameSite=Lax");
        assertThat(strict.headers().firstValue("Location").orElseThrow())
                .contains("commands")
                .doesNotContain("history");
        assertThat(browser.begin(campus.bot()).getQuery()).contains("channels:history");
    }

    @Test
    void aWrongClientSecretAndADatabaseFaultAreExplainedInTheLog() {
        campus.environment.put("SLACK_CLIENT_SECRET", "wrong");
        campus.restart();
        assertThat(browser.open(campus.bot(), allowed()).body()).contains("did not finish");
        assertThat(campus.log)
                .anyMatch(line -> line.contains("bad_client_secret") && line.contains("SLACK_CLIENT_SECRET"));

        campus.environment.put("SLACK_CLIENT_SECRET", campus.slack.clientSecret());
        campus.restart();
        campus.sql(handle -> handle.execute("alter table workspaces add check (id = '')"));
        assertThat(browser.open(campus.bot(), allowed()).statusCode()).isEqualTo(503);
        assertThat(installed()).isEmpty();
    }

    @Test
    void theFirstInstallerDoesNotGetWhatTheOperatorImportedBeforehand() {
        campus.sql(handle -> handle.execute("insert into workspaces values ('unclaimed')"));

        acme.install();

        assertThat(campus.column("select id from workspaces")).contains("unclaimed", acme.workspace.teamId());
    }

    @Test
    void aChangedKeyIsExplainedAndLosesNothing() {
        School school = campus.school("school");
        campus.runTo("2027-01-04T09:30");
        Message post = last(school.posts());
        campus.environment.put("STUDYHALL_SECRET_KEY", "another-key-that-is-long-enough-to-pass");
        campus.restart();

        assertThat(campus.log)
                .anyMatch(line -> line.contains("STUDYHALL_SECRET_KEY does not open the token of 1 workspace"));
        Message apology = (Message) school.type(school.member, "/quiz help");
        assertThat(List.of(apology.text(), apology.fallbackText()))
                .containsOnly("Studyhall has lost its access to this workspace. Install it again to carry on.");
        assertThat(apology.blocks().findValuesAsText("url")).containsExactly(Installer.URL + "/slack/install");
        school.member.reload();
        assertThat(school.tap(school.member, post, "A").text()).contains("lost its access");
        assertThat(campus.column("select id from workspaces where uninstalled_at is not null"))
                .isEmpty();

        school.install();
        assertThat(school.answerRight(school.member, post).text()).contains("1 point");
    }

    @Test
    void aTokenOpensOnlyInItsOwnWorkspacesRow() {
        School one = campus.school("one");
        School two = campus.school("two");
        campus.sql(handle -> handle.execute(
                "update installations set sealed_token = (select sealed_token from installations where workspace_id = ?)",
                one.workspace.teamId()));
        campus.restart();
        campus.clock.jumpTo(campus.clock.instant().plus(Duration.ofMinutes(1)));

        assertThat(one.type(one.member, "/quiz pmle").text()).contains("Stem number");
        assertThat(two.type(two.member, "/quiz pmle").text()).contains("lost its access");
    }
}
