package dev.studyhall.sandbox.client;

import static dev.studyhall.sandbox.BlockKitJson.input;
import static dev.studyhall.sandbox.BlockKitJson.modal;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.AppFixture;
import dev.studyhall.sandbox.faults.Faults;
import dev.studyhall.sandbox.files.SlackFile;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FileInputsTest extends AppFixture {
    private static final byte[] CSV = "stem,key\nWhy é?,A".getBytes(UTF_8);
    private static final String FORM =
            modal("Import", input("File", "{'type':'file_input','action_id':'v','max_files':1,'filetypes':['csv']}"));

    @Test
    void aSubmittedFileIsDescribedAndCanBeDownloaded() {
        JsonNode file = submitted();

        assertThat(Stream.of("name", "size", "mimetype")
                        .map(name -> file.path(name).asText()))
                .containsExactly("My bank.csv", "18", "text/csv");
        assertThat(download(file, slack.botToken()).body()).isEqualTo("stem,key\nWhy é?,A");
        assertThat(call("files.info", "{'file':'" + file.path("id").asText() + "'}")
                        .path("file"))
                .isEqualTo(file);
        assertThat(outcome(call("files.info", "{'file':'F1'}"))).isEqualTo("file_not_found");
    }

    @Test
    void aBadTokenOrAMissingScopeGetsASignInPage() {
        JsonNode file = submitted();
        HttpResponse<String> badToken = download(file, "xoxb-other");
        grant("commands");

        assertThat(List.of(badToken, download(file, slack.botToken()))).allSatisfy(page -> {
            assertThat(page.statusCode()).isEqualTo(200);
            assertThat(page.body()).startsWith("<!DOCTYPE html>");
        });
    }

    @Test
    void aDownloadCanFail() {
        JsonNode file = submitted();
        slack.faults().serverError(Faults.DOWNLOAD, 1, 503, false);
        slack.faults().fail(Faults.DOWNLOAD, 1, "file_not_found");

        assertThat(IntStream.range(0, 3)
                        .map(i -> download(file, slack.botToken()).statusCode()))
                .containsExactly(503, 404, 200);
    }

    @Test
    void aFileCanBeMisdescribed() {
        open(FORM);
        SlackFile file = ada.attach("File", "bank.csv", CSV);
        file.claimSize(3);
        file.serveInstead("longer".getBytes(UTF_8));
        assertThat(download(file.json(), slack.botToken()).body()).isEqualTo("longer");
        file.claimUrl("https://files.example/bank.csv");
        ada.submit();

        assertThat(last().findValuesAsText("size")).containsExactly("3");
        assertThat(last().findValuesAsText("url_private_download")).containsExactly("https://files.example/bank.csv");
    }

    @Test
    void theClientHoldsAFileToTheInputsLimits() {
        open(FORM);
        assertThatThrownBy(() -> ada.attach("File", "a.pdf", CSV)).hasMessageContaining("only these types: csv");
        assertThatThrownBy(() -> ada.attach("File", "a.csv", new byte[10 * 1024 * 1024 + 1]))
                .hasMessageContaining("10 MB");
        SlackFile first = ada.attach("File", "a.CSV", CSV);
        assertThatThrownBy(() -> ada.attach("File", "b.csv", CSV)).hasMessageContaining("no more files");
        ada.detach(first.id());
        assertThatThrownBy(ada::submit).hasMessageContaining("required");
    }

    private JsonNode submitted() {
        open(FORM);
        ada.attach("File", "My bank.csv", CSV);
        ada.submit();
        return last().at("/view/state/values/File/v/files/0");
    }

    private static HttpResponse<String> download(JsonNode file, String token) {
        return exchange(request(file.path("url_private_download").asText()).header("Authorization", "Bearer " + token));
    }
}
