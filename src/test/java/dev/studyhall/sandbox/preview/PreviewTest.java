package dev.studyhall.sandbox.preview;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.wire.Json;
import java.io.IOException;
import java.net.Socket;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PreviewTest {
    private static final String OWN = "Host: localhost:3000\r\nOrigin: http://localhost:3000\r\n";

    @AutoClose
    private final PreviewFixture preview = new PreviewFixture();

    @Test
    void servesThePageUnderAPolicyThatAllowsOnlyItsOwnFiles() throws IOException {
        assertThat(send("GET /", "Host: 127.0.0.1:3000\r\n", ""))
                .startsWith("HTTP/1.1 200")
                .contains("default-src 'none'", "require-trusted-types-for 'script'", "Local preview")
                .doesNotContain("unsafe-");
    }

    @ParameterizedTest
    @CsvSource({
        "GET /,         rebound.example:3000,   ,                            403",
        "GET /,         localhost.example:3000, ,                            403",
        "POST /gesture, rebound.example:3000,   http://rebound.example:3000, 403",
        "POST /gesture, localhost:3000,         http://other.example,        403",
        "POST /gesture, localhost:3000,         http://localhost:4000,       403",
        "POST /gesture, localhost:3000,         null,                        403",
        "POST /gesture, localhost:3000,         ,                            403",
        "POST /attachment, localhost:3000,      http://other.example,        403",
        "GET /files/F1, localhost:3000,         ,                            404",
        "GET /gesture,  localhost:3000,         ,                            404",
        "GET /logback.xml,    localhost:3000,   ,                            404",
        "GET /missing.js,     localhost:3000,   ,                            404",
        "GET /../logback.xml, localhost:3000,   ,                            400",
        "PUT /main.js,        localhost:3000,   ,                            405",
    })
    void refusesWhatThePageWouldNotSend(String request, String host, String origin, int status) throws IOException {
        String headers = "Host: " + host + "\r\n" + (origin == null ? "" : "Origin: " + origin + "\r\n");

        assertThat(send(request, headers, "{\"do\":\"type\",\"text\":\"hello\"}"))
                .startsWith("HTTP/1.1 " + status);
        assertThat(preview.study.messages()).isEmpty();
    }

    @Test
    void refusesABodyThatIsTooLongOrNotAnObject() throws IOException {
        assertThat(send("POST /gesture", OWN, " ".repeat(Preview.BODY_LIMIT + 1)))
                .startsWith("HTTP/1.1 413");
        assertThat(send("POST /attachment", OWN, " ".repeat(Preview.FILE_LIMIT + 1)))
                .startsWith("HTTP/1.1 413");
        assertThat(send("POST /attachment", OWN, "x")).startsWith("HTTP/1.1 400");
        assertThat(send("POST /gesture", OWN, "[")).startsWith("HTTP/1.1 400");
    }

    @Test
    void servesASharedFileOnlyAsADownload() throws IOException {
        String id = preview.share("page.html", "<p>hi</p>".getBytes(UTF_8));

        assertThat(send("GET /files/" + id, OWN, ""))
                .contains("application/octet-stream", "Content-Disposition: attachment")
                .endsWith("<p>hi</p>");
    }

    @Test
    void sendsAPrivateMessageToItsReaderAlone() throws IOException {
        preview.call(
                "chat.postEphemeral",
                "{'channel':'%s','user':'%s','text':'psst'}".formatted(preview.study.id(), preview.otter.id()));

        assertThat(gesture("{'do':'look','as':'%s'}".formatted(preview.otter.id()))
                        .at("/messages/0/text")
                        .asText())
                .isEqualTo("psst");
        assertThat(gesture("{'do':'look','as':'%s'}".formatted(preview.heron.id()))
                        .toString())
                .doesNotContain("psst");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{'do':'dance'}                                      | does not know that gesture",
                "{'do':'press','surface':'gone'}                     | no longer on your screen",
                "{'do':'submit'}                                     | no modal open",
                "{'do':'type','text':'/quizz'}                       | /quizz is not a command",
                "{'do':'type','in':'app','text':'/invite @Studyhall'} | only in a channel",
                "{'do':'type','text':'/remove @Heron'}               | only for @Studyhall",
            })
    void explainsAGestureThatCannotBeDone(String gesture, String notice) throws IOException {
        assertThat(gesture(gesture).path("notice").asText()).contains(notice);
    }

    @Test
    void reportsAReplyThatSlackWouldRefuse() throws IOException {
        preview.acknowledgeWith(payload -> PreviewFixture.json("{'blocks':[{'type':'section'}]}"));

        assertThat(gesture("{'do':'type','text':'/quiz'}").path("notice").asText())
                .contains("Slack would have refused", "invalid_blocks");
    }

    private JsonNode gesture(String json) throws IOException {
        String response = send("POST /gesture", OWN, PreviewFixture.json(json).toString());
        return Json.parse(response.substring(response.indexOf("\r\n\r\n")));
    }

    /** By hand, because the JDK's client does not let a caller set Host. */
    private String send(String request, String headers, String body) throws IOException {
        try (Socket socket =
                new Socket(preview.address().getHost(), preview.address().getPort())) {
            socket.getOutputStream()
                    .write("%s HTTP/1.1\r\n%sConnection: close\r\nContent-Length: %d\r\n\r\n%s"
                            .formatted(request, headers, body.length(), body)
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
