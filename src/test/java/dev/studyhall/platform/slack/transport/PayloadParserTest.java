package dev.studyhall.platform.slack.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.slack.api.app_backend.interactive_components.payload.BlockActionPayload;
import com.slack.api.bolt.AppConfig;
import com.slack.api.bolt.request.RequestHeaders;
import com.slack.api.bolt.request.builtin.BlockActionRequest;
import com.slack.api.bolt.request.builtin.SlashCommandRequest;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PayloadParserTest {
    private static final String COMMON = """
            "type": "block_actions", "user": {"id": "U1", "team_id": "T2"}, "team": {"id": "T1"}, "trigger_id": "1.2",
            "actions": [{"type": "button", "action_id": "answer:B", "block_id": "x", "value": "a & b"}],
            "state": {"values": {"pad": {"tick:0": {"type": "checkboxes", "selected_options": [{"value": "A"}]}}}}""";

    private final PayloadParser parser =
            new PayloadParser(AppConfig.builder().singleTeamBotToken(null).build());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"channel\": {\"id\": \"C1\"}, \"response_url\": \"https://example.com/r\", \"container\": {\"is_ephemeral\": true}",
                "\"channel\": {\"id\": \"C1\"}, \"container\": {\"is_ephemeral\": false}, \"message\": {\"ts\": \"5.6\", \"blocks\": [{\"type\": \"divider\"}]}",
                "\"view\": {\"id\": \"V1\", \"private_metadata\": \"m\", \"blocks\": [{\"type\": \"divider\"}]}"
            })
    void aClickReadsAsTheSdkReadsItApartFromTheBlocks(String source) {
        String json = "{" + COMMON + ", " + source + "}";
        BlockActionPayload expected = new BlockActionRequest("", json, new RequestHeaders(Map.of())).getPayload();

        assertThat(List.of(
                        parser.fromHttp("payload=" + URLEncoder.encode(json, UTF_8)),
                        parser.fromSocket(JsonParser.parseString(json).getAsJsonObject())))
                .allSatisfy(request -> assertThat(((BlockActionRequest) request.orElseThrow()).getPayload())
                        .usingRecursiveComparison()
                        .ignoringFields("message.blocks", "view.blocks")
                        .isEqualTo(expected));
    }

    @Test
    void everythingElseIsLeftToTheSdk() {
        assertThat(parser.fromHttp("command=%2Fquiz&text=pmle&user_id=U1"))
                .containsInstanceOf(SlashCommandRequest.class);
        assertThat(parser.fromHttp("nonsense")).isEmpty();
    }
}
