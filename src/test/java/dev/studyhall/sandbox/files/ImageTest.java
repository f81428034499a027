package dev.studyhall.sandbox.files;

import static dev.studyhall.sandbox.BlockKitJson.modal;
import static dev.studyhall.sandbox.BlockKitJson.section;
import static dev.studyhall.sandbox.BlockKitJson.with;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.AppFixture;
import dev.studyhall.sandbox.BlockKitJson;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.blockkit.BlockImage;
import dev.studyhall.sandbox.wire.Json;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImageTest extends AppFixture {
    private static final String URL = "https://pictures.example/a.png";
    private static final String REMOTE = "{'type':'image','alt_text':'A graph','image_url':'" + URL + "'}";

    @Test
    void imagesAreFoundWhereverTheySit() {
        String id = upload("chart.png", BlockKitJson.png());
        complete(id, "");
        String url = slack.file(id).orElseThrow().json().path("url_private").asText();
        Message message = post(
                REMOTE,
                with(section("hi"), "'accessory':" + stored("id", id)),
                "{'type':'context','elements':[" + stored("url", url) + "]}");

        assertThat(message.images())
                .extracting(
                        BlockImage::altText,
                        image -> image.url().or(image::fileId).orElseThrow())
                .containsExactly(tuple("A graph", URL), tuple("Bars", id), tuple("Bars", id));
    }

    @Test
    void aSlackFileMustBeAKnownPicture() {
        String text = upload("chart.png", "text".getBytes(UTF_8));
        complete(text, "");

        assertThat(Stream.of("F1", text, upload("unfinished.png", BlockKitJson.png()))
                        .map(this::show))
                .containsOnly("invalid_blocks");
        assertThat(slack.violations()).hasSize(3);
    }

    @Test
    void aFreshFileIsRefusedUntilItIsProcessed() {
        slack.faults().processFilesAfter(2);
        String id = upload("chart.png", BlockKitJson.png());
        complete(id, "");

        assertThat(Stream.of(id, id, id).map(this::show)).containsExactly("invalid_blocks", "invalid_blocks", "ok");
        assertThat(slack.violations()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "chat.postMessage, invalid_blocks, /blocks",
        "chat.update, invalid_blocks, /blocks",
        "response_url, invalid_blocks, /blocks",
        "views.open, invalid_arguments, /view/blocks",
        "views.push, invalid_arguments, /view/blocks",
        "views.update, invalid_arguments, /view/blocks",
        "views.publish, invalid_arguments, /view/blocks"
    })
    void anImageThatSlackCannotDownloadIsNotTheAppsFault(String method, String error, String pointer) {
        slack.faults().cannotDownloadImage(URL);
        String viewId = open(modal("One")).id();
        ada.type(study, "/quiz");
        String view =
                method.equals("views.publish") ? "{'type':'home','blocks':[" + REMOTE + "]}" : modal("Two", REMOTE);
        String body = "{'channel':'%s','ts':'%s','user_id':'%s','view_id':'%s','trigger_id':%s,'view':%s,'blocks':[%s]}"
                .formatted(
                        study.id(),
                        post(section("old")).ts(),
                        ada.id(),
                        viewId,
                        last().path("trigger_id"),
                        view,
                        REMOTE);
        JsonNode reply = Json.parse(
                send(method.equals("response_url") ? last().path(method).asText() : slack.apiUrl() + method, body)
                        .body());

        assertThat(outcome(reply)).isEqualTo(error);
        assertThat(reply.at("/response_metadata/messages/0").asText())
                .isEqualTo("[ERROR] downloading image failed [json-pointer:" + pointer + "/0/image_url]");
        assertThat(slack.violations()).isEmpty();
    }

    private String show(String fileId) {
        return outcome(call("chat.postMessage", study, "'blocks':[" + stored("id", fileId) + "]"));
    }

    private static String stored(String by, String value) {
        return "{'type':'image','alt_text':'Bars','slack_file':{'" + by + "':'" + value + "'}}";
    }
}
