package dev.studyhall.platform.slack.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.slack.api.bolt.App;
import com.slack.api.bolt.request.Request;
import com.slack.api.bolt.response.Response;
import java.net.URLEncoder;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * Slack over HTTP. The signature is checked here, before anything is parsed; Bolt's own check comes after parsing,
 * accepts future dates and does not compare in constant time.
 */
public final class SignedRequests {
    private static final Duration TOLERANCE = Duration.ofMinutes(5);
    private static final String HMAC = "HmacSHA256";
    private static final Pattern SSL_CHECK = Pattern.compile("(^|&)ssl_check=1(&|$)");

    private static final List<String> WARM_UP = List.of("""
            {"type":"block_actions","team":{"id":"T"},"user":{"id":"U"},"actions":[{"action_id":"tick"}]}""", """
            {"type":"view_submission","team":{"id":"T"},"user":{"id":"U"},"view":{"callback_id":"none","team_id":"T"}}""");

    private final App app;
    private final PayloadParser parser;
    private final SecretKeySpec secret;
    private final Clock clock;

    public SignedRequests(App app, String signingSecret, Clock clock) {
        this.app = app;
        this.parser = new PayloadParser(app.config());
        this.secret = new SecretKeySpec(signingSecret.getBytes(UTF_8), HMAC);
        this.clock = clock;
    }

    public HttpReply handle(@Nullable String timestamp, @Nullable String signature, byte[] body) throws Exception {
        if (timestamp == null || signature == null || !isRecent(timestamp) || !isSigned(timestamp, signature, body)) {
            // Slack checks the certificate with an unsigned request.
            return SSL_CHECK.matcher(new String(body, UTF_8)).find()
                    ? new HttpReply(200, "text/plain", "")
                    : HttpReply.text(
                            401, "The request is not signed by Slack, or its timestamp is more than 5 minutes off.");
        }
        Optional<Request<?>> request = parser.fromHttp(new String(body, UTF_8));
        if (request.isEmpty()) {
            return HttpReply.text(400, "That is not a request that Slack sends.");
        }
        Response response = app.run(request.get());
        return new HttpReply(
                response.getStatusCode(), response.getContentType(), requireNonNullElse(response.getBody(), ""));
    }

    /** Passes a tick and an unknown form through the parser and Bolt. Neither does anything. */
    public static void warmUp(App app) {
        SignedRequests requests = new SignedRequests(app, "warm-up", Clock.fixed(Instant.EPOCH, ZoneOffset.UTC));
        for (String payload : WARM_UP) {
            byte[] body = ("payload=" + URLEncoder.encode(payload, UTF_8)).getBytes(UTF_8);
            try {
                requests.handle("0", requests.signature("0", body), body);
            } catch (Exception failure) {
                throw new IllegalStateException(failure);
            }
        }
    }

    private boolean isRecent(String timestamp) {
        return timestamp.matches("\\d{1,12}")
                && Math.abs(clock.instant().getEpochSecond() - Long.parseLong(timestamp)) <= TOLERANCE.toSeconds();
    }

    private boolean isSigned(String timestamp, String signature, byte[] body) throws GeneralSecurityException {
        return MessageDigest.isEqual(signature(timestamp, body).getBytes(UTF_8), signature.getBytes(UTF_8));
    }

    private String signature(String timestamp, byte[] body) throws GeneralSecurityException {
        Mac mac = Mac.getInstance(HMAC);
        mac.init(secret);
        mac.update(("v0:" + timestamp + ":").getBytes(UTF_8));
        return "v0=" + HexFormat.of().formatHex(mac.doFinal(body));
    }
}
