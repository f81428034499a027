package dev.studyhall.sandbox.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.BlockKitJson;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.SandboxFixture;
import java.net.http.HttpRequest;
import org.junit.jupiter.api.Test;

class UploadTest extends SandboxFixture {
    private final String inStudy = "'channel_id':'" + study.id() + "'";

    @Test
    void aCompletedUploadBecomesOneMessage() {
        study.inviteBot();
        Message parent = ada.say(study, "week");
        String id = upload("chart.png", BlockKitJson.png());
        String where = inStudy + ",'thread_ts':'" + parent.ts() + "','initial_comment':'Here'";

        assertThat(complete(id, where)).isEqualTo("ok");
        assertThat(complete(id, where)).isEqualTo("file_not_found");
        assertThat(study.thread(parent)).extracting(Message::text).containsExactly("Here");
        assertThat(study.thread(parent).get(0).files())
                .extracting(SlackFile::name, SlackFile::title, SlackFile::altText, SlackFile::bytes)
                .containsExactly(tuple("chart.png", "Scores", "Bars", BlockKitJson.png()));
        assertThat(slack.scopesUsed()).containsExactly("files:write");
    }

    @Test
    void aFileIsPrivateWithoutAChannelAndSharedOnlyWhereTheBotIs() {
        String id = upload("chart.png", BlockKitJson.png());

        assertThat(complete(id, inStudy)).isEqualTo("not_in_channel");
        assertThat(complete(id, "'channel_id':'" + ada.id() + "'")).isEqualTo("invalid_arguments");
        assertThat(complete(id, "")).isEqualTo("ok");
        assertThat(slack.file(id)).isPresent();
        assertThat(study.messages()).isEmpty();
    }

    @Test
    void anUploadNeedsItsScopeAndTheAnnouncedBytes() {
        JsonNode ticket = startUpload("chart.png", BlockKitJson.png());

        assertThat(send(ticket.path("upload_url").asText(), "{}").statusCode()).isEqualTo(400);
        assertThat(complete(ticket.path("file_id").asText(), "")).isEqualTo("file_not_found");
        assertThat(slack.violations()).hasSize(2);
        grant("files:read");
        assertThat(outcome(startUpload("chart.png", BlockKitJson.png()))).isEqualTo("missing_scope");
    }

    @Test
    void theBytesMayComeAsAMultipartForm() {
        JsonNode ticket = startUpload("a.txt", new byte[4]);
        exchange(
                request(ticket.path("upload_url").asText())
                        .header("Content-Type", "multipart/form-data; boundary=cut")
                        .POST(
                                HttpRequest.BodyPublishers.ofString(
                                        "--cut\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.txt\"\r\n\r\na\r\nb\r\n--cut--\r\n")));
        complete(ticket.path("file_id").asText(), "");

        assertThat(slack.file(ticket.path("file_id").asText()).orElseThrow().bytes())
                .asString(UTF_8)
                .isEqualTo("a\r\nb");
    }
}
