package dev.studyhall.features.install;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Workspace.UninstallOrder;
import dev.studyhall.scenario.Campus;
import dev.studyhall.scenario.TestBanks;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A database of many workspaces that is started with one workspace's {@code SLACK_BOT_TOKEN}. */
class SwitchingModesTest {
    private static final String STORED = "select concat(bot_user_id, fingerprint, sealed_token) from installations";

    @RegisterExtension
    final Campus campus = new Campus();

    private Campus.School school;

    @BeforeEach
    void install() {
        campus.open(TestBanks.of(5, 1));
        school = campus.school("owls");
    }

    @Test
    void theWorkspaceNeedsNoNewInstallAfterwards() {
        Map<String, String> hosted = Map.copyOf(campus.environment);
        restartWithBotToken();

        campus.environment.clear();
        campus.environment.putAll(hosted);
        campus.restart();
        campus.runTo("2027-01-04T09:01");

        assertThat(school.posts()).hasSize(1);
    }

    @Test
    void anotherAppsTokenAndItsUninstallLeaveTheStoredInstallationAlone() {
        campus.sql(it -> it.execute("update installations set bot_user_id = 'UHOSTED', fingerprint = 'hosted'"));
        List<String> before = campus.column(STORED);
        restartWithBotToken();
        assertThat(campus.column(STORED)).isEqualTo(before);

        uninstall();

        assertThat(campus.column(STORED)).isEqualTo(before);
        assertThat(campus.column("select id from workspaces where uninstalled_at is not null"))
                .isEmpty();
    }

    @Test
    void anUninstallOfTheSameAppStillDeletesTheStoredToken() {
        restartWithBotToken();

        uninstall();

        assertThat(campus.column(STORED)).isEmpty();
    }

    private void restartWithBotToken() {
        campus.environment.keySet().removeAll(List.of("SLACK_CLIENT_ID", "SLACK_CLIENT_SECRET"));
        campus.environment.put("SLACK_BOT_TOKEN", school.workspace.botToken());
        campus.restart();
    }

    private void uninstall() {
        campus.runTo("2027-01-04T08:10");
        school.workspace.uninstall(UninstallOrder.UNINSTALLED_FIRST);
        campus.settle();
    }
}
