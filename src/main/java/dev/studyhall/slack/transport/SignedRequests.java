package dev.studyhall.slack.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.slack.api.bolt.App;
import com.slack.api.bolt.request.Request;
import com.slack.api.bolt.response.Response;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Clock;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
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

    private final App app;
    private final LeanParser parser;
    private final SecretKeySpec secret;
    private final Clock clock;

    public SignedRequests(App app, String signingSecret, Clock clock) {
        this.app = app;
        this.parser = new LeanParser(app.config());
        this.secret = new SecretKeySpec(signingSecret.getBytes(UTF_8), HMAC);
        this.clock = clock;
    }

    public Reply handle(@Nullable String timestamp, @Nullable String signature, byte[] body) throws Exception {
        if (timestamp == null || signature == null || !isRecent(timestamp) || !isSigned(timestamp, signature, body)) {
            return Reply.text(401, "The request is not signed by Slack, or its timestamp is more than 5 minutes off.");
        }
        Optional<Request<?>> request = parser.fromHttp(new String(body, UTF_8));
        if (request.isEmpty()) {
            return Reply.text(400, "That is not a request that Slack sends.");
        }
        Response response = app.run(request.get());
        return new Reply(
                response.getStatusCode(), response.getContentType(), requireNonNullElse(response.getBody(), ""));
    }

    private boolean isRecent(String timestamp) {
        return timestamp.matches("\\d{1,12}")
                && Math.abs(clock.instant().getEpochSecond() - Long.parseLong(timestamp)) <= TOLERANCE.toSeconds();
    }

    private boolean isSigned(String timestamp, String signature, byte[] body) throws GeneralSecurityException {
        Mac mac = Mac.getInstance(HMAC);
        mac.init(secret);
        mac.update(("v0:" + timestamp + ":").getBytes(UTF_8));
        String expected = "v0=" + HexFormat.of().formatHex(mac.doFinal(body));
        return MessageDigest.isEqual(expected.getBytes(UTF_8), signature.getBytes(UTF_8));
    }
}
