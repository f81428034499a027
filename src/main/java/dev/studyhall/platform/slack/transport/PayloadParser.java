package dev.studyhall.platform.slack.transport;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.ExclusionStrategy;
import com.google.gson.FieldAttributes;
import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.TypeAdapter;
import com.slack.api.app_backend.interactive_components.payload.BlockActionPayload;
import com.slack.api.app_backend.util.JsonPayloadExtractor;
import com.slack.api.bolt.AppConfig;
import com.slack.api.bolt.request.Request;
import com.slack.api.bolt.request.RequestHeaders;
import com.slack.api.bolt.request.builtin.BlockActionRequest;
import com.slack.api.bolt.util.SlackRequestParser;
import com.slack.api.model.Message;
import com.slack.api.model.view.View;
import com.slack.api.util.json.GsonFactory;
import java.net.URLEncoder;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jetty.util.UrlEncoded;
import org.jspecify.annotations.Nullable;

/**
 * Turns a payload into a Bolt request. For each click the SDK would build a new Gson and reflect over its whole model,
 * which costs about as much as grading and storing the answer. So clicks are read here, with one Gson and without the copy
 * of our own blocks that they carry. Everything else goes to the SDK's parser.
 */
final class PayloadParser {
    private static final RequestHeaders NO_HEADERS = new RequestHeaders(Map.of());

    private static final String FORM_FIELD = "payload=";

    /** Slack puts the type first, which saves building a tree to find it. */
    private static final String FORM_CLICK = FORM_FIELD + URLEncoder.encode("{\"type\":\"block_actions\"", UTF_8);

    private static final Gson GSON = GsonFactory.createSnakeCase()
            .newBuilder()
            .addDeserializationExclusionStrategy(new ExclusionStrategy() {
                @Override
                public boolean shouldSkipField(FieldAttributes field) {
                    return (field.getDeclaringClass() == Message.class
                                    && !field.getName().equals("ts"))
                            || (field.getDeclaringClass() == View.class
                                    && field.getName().equals("blocks"));
                }

                @Override
                public boolean shouldSkipClass(Class<?> type) {
                    return false;
                }
            })
            .create();

    /** Built at start, so that the reflection is not left to the first burst. */
    private static final TypeAdapter<BlockActionPayload> CLICK = GSON.getAdapter(BlockActionPayload.class);

    private static final class ParsedClick extends BlockActionRequest {
        private final BlockActionPayload parsed;

        ParsedClick(BlockActionPayload parsed) {
            super("", null, NO_HEADERS);
            this.parsed = parsed;
            getContext().setRequestUserId(parsed.getUser().getId());
        }

        @Override
        public BlockActionPayload getPayload() {
            return parsed;
        }
    }

    private final SlackRequestParser sdk;

    PayloadParser(AppConfig config) {
        sdk = new SlackRequestParser(config);
    }

    /** Empty for anything that Slack would not send. */
    Optional<Request<?>> fromHttp(String body) {
        return guarded(() -> {
            if (body.startsWith(FORM_CLICK)) {
                return new ParsedClick(GSON.fromJson(
                        UrlEncoded.decodeString(body, FORM_FIELD.length(), body.length() - FORM_FIELD.length(), UTF_8),
                        BlockActionPayload.class));
            }
            String json = new JsonPayloadExtractor().extractIfExists(body);
            Request<?> click =
                    json == null ? null : click(JsonParser.parseString(json).getAsJsonObject());
            return click != null ? click : bySdk(body, false);
        });
    }

    Optional<Request<?>> fromSocket(JsonObject payload) {
        return guarded(() -> {
            Request<?> click = click(payload);
            return click != null ? click : bySdk(payload.toString(), true);
        });
    }

    private static @Nullable Request<?> click(JsonObject payload) {
        JsonElement type = payload.get("type");
        return type != null && type.getAsString().equals(BlockActionPayload.TYPE)
                ? new ParsedClick(CLICK.fromJsonTree(payload))
                : null;
    }

    private @Nullable Request<?> bySdk(String body, boolean socketMode) {
        return sdk.parse(SlackRequestParser.HttpRequest.builder()
                .socketMode(socketMode)
                .requestUri("")
                .queryString(Map.of())
                .headers(NO_HEADERS)
                .requestBody(body)
                .build());
    }

    private static Optional<Request<?>> guarded(Supplier<@Nullable Request<?>> parse) {
        try {
            return Optional.ofNullable(parse.get());
        } catch (RuntimeException malformed) {
            // Gson and the SDK throw whatever they trip over, null pointers included.
            return Optional.empty();
        }
    }
}
