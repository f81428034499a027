package dev.studyhall.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.sandbox.wire.Json;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Block Kit JSON for tests, written with single quotes. */
public final class BlockKitJson {
    private BlockKitJson() {}

    public static JsonNode json(String singleQuoted) {
        JsonNode json = Json.parse(singleQuoted.replace('\'', '"'));
        assertThat(json.isMissingNode()).as("unreadable JSON: %s", singleQuoted).isFalse();
        return json;
    }

    public static byte[] png() {
        return new byte[] {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0, (byte) 0xff};
    }

    public static String x(int length) {
        return "x".repeat(length);
    }

    public static String many(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(",", "[", "]"));
    }

    public static String plain(String text) {
        return "{'type':'plain_text','text':'" + text + "'}";
    }

    public static String section(String mrkdwn) {
        return "{'type':'section','text':{'type':'mrkdwn','text':'" + mrkdwn + "'}}";
    }

    public static String button(String label) {
        return "{'type':'button','action_id':'" + label + "','text':" + plain(label) + "}";
    }

    public static String option(String label) {
        return "{'value':'" + label.toLowerCase(Locale.ROOT) + "','text':" + plain(label) + "}";
    }

    public static String choice(String type, String... labels) {
        return "{'type':'" + type + "','action_id':'pick','options':" + many(labels.length, i -> option(labels[i]))
                + "}";
    }

    public static String actions(String blockId, String... elements) {
        return "{'type':'actions','block_id':'" + blockId + "','elements':[" + String.join(",", elements) + "]}";
    }

    public static String input(String label, String element) {
        return "{'type':'input','block_id':'" + label + "','label':" + plain(label) + ",'element':" + element + "}";
    }

    public static String rich(String part) {
        return "{'type':'rich_text','elements':[" + part + "]}";
    }

    public static String run(String inlines) {
        return "{'type':'rich_text_section','elements':[" + inlines + "]}";
    }

    public static String modal(String title, String... blocks) {
        return "{'type':'modal','callback_id':'form','title':" + plain(title) + ",'submit':" + plain("Save")
                + ",'blocks':[" + String.join(",", blocks) + "]}";
    }

    public static String with(String object, String properties) {
        return object.substring(0, object.length() - 1) + "," + properties + "}";
    }
}
