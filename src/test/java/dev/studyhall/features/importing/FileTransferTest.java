package dev.studyhall.features.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.faults.Faults;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever Slack does with an export's upload or an import's download, the member is told the truth and can try again. */
class FileTransferTest {
    private static final String COMPLETE = "files.completeUploadExternal";
    private static final String NOTES = "1. Which port does HTTPS use?\nA) 80\nB) 443\nAnswer: B\n";

    @RegisterExtension
    final Classroom room = new Classroom();

    private final Person admin = room.admin();
    private final Faults faults = room.slack.faults();

    @BeforeEach
    void open() {
        room.open(TestBanks.of(3, 1));
    }

    private String export() {
        return room.say(admin, "/quiz export pmle");
    }

    private void attach() {
        room.form(admin, "/quiz import net");
        admin.attach("A file", "notes.txt", NOTES.getBytes(UTF_8));
    }

    private String preview() {
        attach();
        return room.submit(admin).text();
    }

    @ParameterizedTest
    @CsvSource({
        "conversations.open, user_disabled",
        "files.getUploadURLExternal, ratelimited",
        "files.getUploadURLExternal, internal_error",
        "upload, bad_request",
        "files.completeUploadExternal, posting_to_channel_denied"
    })
    void anExportThatSlackRefusesCanBeTriedAgain(String step, String error) {
        faults.fail(step, 1, error);

        assertThat(export()).contains("Slack did not take the file");
        assertThat(admin.directMessages()).isEmpty();
        assertThat(export()).contains("I have sent you");
        assertThat(admin.directMessages()).hasSize(1);
    }

    @Test
    void anExportWhoseConfirmationIsLostIsNotCalledAFailure() {
        faults.dropReply(COMPLETE, 1);

        assertThat(export()).contains("Slack did not confirm the file", "direct messages");
        assertThat(admin.directMessages()).hasSize(1);
    }

    @Test
    void anUploadThatHangsIsGivenUpWhileOthersCarryOn() {
        faults.holdNext(Faults.UPLOAD);

        assertThat(admin.type(room.channel, "/quiz export pmle").ok()).isTrue();
        assertThat(room.ben.type(room.channel, "/quiz pmle").body().toString()).contains("Stem number");

        assertThat(room.inFrontOf(admin).text()).contains("Slack did not take the file");
        faults.release();
        assertThat(export()).contains("I have sent you");
        assertThat(admin.directMessages()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"429", "503", "connection cut"})
    void aDownloadThatFailsCanBeTriedAgain(String fault) {
        switch (fault) {
            case "429" -> faults.rateLimit(Faults.DOWNLOAD, 1, Duration.ofSeconds(1));
            case "503" -> faults.serverError(Faults.DOWNLOAD, 1, 503, false);
            default -> faults.dropReply(Faults.DOWNLOAD, 1);
        }

        assertThat(preview()).contains("could not fetch that file", "nothing was imported");
        assertThat(preview()).contains("1 new question");
    }

    @Test
    void aDownloadThatHangsIsGivenUpWhileOthersCarryOn() {
        faults.holdNext(Faults.DOWNLOAD);
        attach();

        assertThat(admin.submit().ok()).isTrue();
        assertThat(admin.modal().orElseThrow().text()).contains("Reading your questions");
        assertThat(room.ben.type(room.channel, "/quiz pmle").body().toString()).contains("Stem number");

        assertThat(room.inFrontOf(admin).text()).contains("could not fetch that file");
        faults.release();
        assertThat(preview()).contains("1 new question");
    }

    @Test
    void aFileThatWasDeletedIsNotBlamedOnTheOperator() {
        faults.fail(Faults.DOWNLOAD, 1, "file_not_found");

        assertThat(preview()).contains("Slack no longer has that file").doesNotContain("doctor");
    }

    @ParameterizedTest
    @CsvSource({"1, 1 new question", "3, 1 new question", "4, Slack would not give me that file"})
    void aDownloadFollowsAFewRedirects(int redirects, String reply) {
        faults.redirect(Faults.DOWNLOAD, redirects, "?from=origin");

        assertThat(preview()).contains(reply);
    }

    @Test
    void aRedirectThatLeavesSlackIsNotFollowed() throws IOException {
        try (ServerSocket stranger = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            faults.redirect(Faults.DOWNLOAD, 1, "http://127.0.0.1:" + stranger.getLocalPort() + "/file");

            assertThat(preview()).contains("Slack would not give me that file");

            stranger.setSoTimeout(1);
            assertThatThrownBy(stranger::accept).isInstanceOf(SocketTimeoutException.class);
        }
    }
}
