package dev.studyhall.platform.slack.api;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.slack.api.Slack;
import com.slack.api.SlackConfig;
import com.slack.api.methods.MethodsClient;
import com.slack.api.methods.SlackApiException;
import com.slack.api.methods.SlackApiTextResponse;
import com.slack.api.methods.response.api.ApiTestResponse;
import com.slack.api.util.http.SlackHttpClient;
import com.slack.api.util.json.GsonFactory;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.slack.blocks.BlockJson;
import dev.studyhall.platform.slack.blocks.Card;
import java.io.IOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLHandshakeException;
import okhttp3.ConnectionPool;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import okhttp3.WebSocket;
import okhttp3.WebSocketListener;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The connection to Slack, which all tokens share. Every call is made exactly once, and no failure is thrown. */
public final class SlackApi implements AutoCloseable {
    public static final String DEFAULT_URL = "https://slack.com/api/";

    private static final Logger LOG = LoggerFactory.getLogger(SlackApi.class);
    private static final Gson GSON = GsonFactory.createSnakeCase();
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final Duration LOOK_UP_TIMEOUT = Duration.ofSeconds(2);
    private static final Duration PING_INTERVAL = Duration.ofSeconds(15);
    private static final Set<String> RESPONSE_HOSTS = Set.of("hooks.slack.com", "hooks.slack-gov.com");

    /** These can follow a partial success. */
    private static final Set<String> UNCERTAIN =
            Set.of("internal_error", "fatal_error", "request_timeout", "service_unavailable");

    /** A dead token is among them: a reinstall brings a new one, and nobody can be told meanwhile. */
    private static final Set<String> PASSING = Set.of(
            "ratelimited",
            "rate_limited",
            "invalid_auth",
            "not_authed",
            "token_revoked",
            "token_expired",
            "account_inactive",
            "team_added_to_org",
            "org_login_required");

    public interface Call<T> {
        T on(MethodsClient client) throws IOException, SlackApiException;
    }

    private final HttpUrl url;
    private final Slack slack;
    private final Slack quick;
    private final SlackHttpClient quickHttp;

    /** @param proxyUrl for every request and for Socket Mode, unless the JVM has {@code http.proxyHost} */
    public SlackApi(String apiUrl, @Nullable String proxyUrl) {
        this.url = HttpUrl.get(apiUrl);
        SlackConfig config = new SlackConfig();
        config.setMethodsEndpointUrlPrefix(apiUrl);
        config.setStatsEnabled(false);
        config.setHttpClientResponseHandlers(List.of());
        if (System.getProperty("http.proxyHost") == null) {
            config.setProxyUrl(proxyUrl);
        }
        // Left on, OkHttp would quietly send a post again when its reply is lost.
        OkHttpClient http = client(config)
                .newBuilder()
                .retryOnConnectionFailure(false)
                .socketFactory(new NoDelaySockets())
                .connectionPool(new ConnectionPool(128, 20, TimeUnit.SECONDS))
                .callTimeout(TIMEOUT)
                .build();
        this.slack = Slack.getInstance(config, new SlackHttpClient(http));
        this.quickHttp = new SlackHttpClient(
                http.newBuilder().callTimeout(LOOK_UP_TIMEOUT).build());
        this.quick = Slack.getInstance(config, quickHttp);
    }

    public <T extends SlackApiTextResponse> Result<T> call(@Nullable String token, Call<T> call) {
        return attempt(slack.methods(token), call);
    }

    /** For when a member is waiting: gives up within Slack's three seconds. */
    public <T extends SlackApiTextResponse> Result<T> callQuickly(String token, Call<T> call) {
        return attempt(quick.methods(token), call);
    }

    /**
     * Sent as JSON, and read only for its verdict. The SDK would percent-encode the view, then build a new parser for
     * the copy of it in the reply, which slows a burst of answers.
     */
    Result<ApiTestResponse> openModal(String token, String triggerId, String viewJson) {
        String body = "{\"trigger_id\":" + GSON.toJson(triggerId) + ",\"view\":" + viewJson + "}";
        return callQuickly(token, unused -> {
            try (Response response = quickHttp.postCamelCaseJsonBodyWithBearerHeader(url + "views.open", token, body)) {
                String reply = requireNonNull(response.body()).string();
                if (!response.isSuccessful()) {
                    throw new SlackApiException(response, reply);
                }
                return requireNonNullElse(GSON.fromJson(reply, ApiTestResponse.class), new ApiTestResponse());
            }
        });
    }

    /** A private message, as a response URL takes it. */
    public static String response(Card card, boolean replace, @Nullable String threadTs) {
        JsonObject body = ephemeral(card);
        body.addProperty("replace_original", replace);
        if (threadTs != null && !replace) {
            body.addProperty("thread_ts", threadTs);
        }
        return body.toString();
    }

    /** Sends a {@link #response}, and returns whether Slack took it. */
    public boolean respond(String responseUrl, String body) {
        if (!trusts(responseUrl, RESPONSE_HOSTS)) {
            LOG.warn("Ignored a response URL that is not Slack's");
            return false;
        }
        try (Response response = slack.getHttpClient().postJsonBody(responseUrl, body)) {
            return response.isSuccessful();
        } catch (IOException lost) {
            return false;
        }
    }

    /** Starts to connect, through the same proxy as the calls. */
    public WebSocket openSocket(String socketUrl, WebSocketListener listener) {
        return http().newBuilder()
                .retryOnConnectionFailure(true)
                .pingInterval(PING_INTERVAL)
                .build()
                .newWebSocket(new Request.Builder().url(socketUrl).build(), listener);
    }

    public static JsonObject ephemeral(Card card) {
        JsonObject body = new JsonObject();
        body.addProperty("response_type", "ephemeral");
        body.addProperty("text", card.escapedNotification());
        body.add("blocks", BlockJson.tree(card.blocks()));
        return body;
    }

    public Slack slack() {
        return slack;
    }

    public HttpUrl url() {
        return url;
    }

    @Override
    public void close() {
        http().dispatcher().executorService().shutdown();
        http().connectionPool().evictAll();
    }

    OkHttpClient http() {
        return slack.getHttpClient().getOkHttpClient();
    }

    /** Whether an address is on one of these hosts of Slack's, or beside the API that the operator named. */
    boolean trusts(String address, Set<String> hosts) {
        HttpUrl target = HttpUrl.parse(address);
        return target != null
                && ((target.isHttps() && hosts.contains(target.host()))
                        || (!url.toString().equals(DEFAULT_URL)
                                && target.scheme().equals(url.scheme())
                                && target.host().equals(url.host())
                                && target.port() == url.port()));
    }

    private static OkHttpClient client(SlackConfig config) {
        try {
            return SlackHttpClient.buildOkHttpClient(config);
        } catch (IllegalArgumentException unreadable) {
            // Not passed on, because the SDK's message can hold the password.
            throw new OperatorException(
                    "The proxy's address cannot be read. Set HTTPS_PROXY like http://user:password@proxy.example.com:3128.");
        }
    }

    private static <T extends SlackApiTextResponse> Result<T> attempt(MethodsClient client, Call<T> call) {
        try {
            T response = call.on(client);
            if (response.isOk()) {
                return new Result.Ok<>(response);
            }
            String error = requireNonNullElse(response.getError(), "internal_error");
            Result.Kind kind = UNCERTAIN.contains(error)
                    ? Result.Kind.UNCERTAIN
                    : PASSING.contains(error) ? Result.Kind.NOT_DONE : Result.Kind.REFUSED;
            return new Result.Failed<>(kind, error, Duration.ZERO);
        } catch (SlackApiException failure) {
            Response response = failure.getResponse();
            String seconds = requireNonNullElse(response.header("Retry-After"), "");
            Duration pause = seconds.matches("\\d{1,5}") ? Duration.ofSeconds(Long.parseLong(seconds)) : Duration.ZERO;
            return response.code() == 429
                    ? new Result.Failed<>(Result.Kind.NOT_DONE, "ratelimited", pause)
                    : new Result.Failed<>(Result.Kind.UNCERTAIN, "HTTP " + response.code(), pause);
        } catch (ConnectException | UnknownHostException | NoRouteToHostException | SSLHandshakeException unreached) {
            return new Result.Failed<>(Result.Kind.NOT_DONE, "no connection", Duration.ZERO);
        } catch (IOException | JsonParseException lost) {
            return new Result.Failed<>(Result.Kind.UNCERTAIN, "no reply", Duration.ZERO);
        }
    }
}
