package dev.studyhall.sandbox.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.security.GeneralSecurityException;
import java.time.Clock;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.eclipse.jetty.util.UrlEncoded;

/** Delivery with Slack's v0 signature. Several request URLs take turns, as they would behind a load balancer. */
public final class SignedHttpTransport implements Transport {
    /** Shared, because Java 17 has no way to close a client's threads. */
    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    private final AtomicLong deliveries = new AtomicLong();
    private final List<URI> requestUrls;
    private final String secret;
    private final Clock clock;

    public SignedHttpTransport(List<URI> requestUrls, String secret, Clock clock) {
        this.requestUrls = requestUrls.stream().map(Loopback::require).toList();
        this.secret = secret;
        this.clock = clock;
    }

    @Override
    public DeliveryResult deliver(EventDelivery delivery) throws InterruptedException {
        HttpRequest.Builder request = signed(delivery);
        long firstIndex = deliveries.getAndIncrement();
        for (int i = 0; i < requestUrls.size(); i++) {
            request.uri(requestUrls.get(Math.floorMod(firstIndex + i, requestUrls.size())));
            try {
                return result(CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString()));
            } catch (ConnectException down) {
                // Only now is it certain that this replica saw nothing, so that the next one may be tried.
            } catch (HttpTimeoutException e) {
                return DeliveryResult.withoutBody(DeliveryResult.TIMED_OUT);
            } catch (IOException e) {
                break;
            }
        }
        return DeliveryResult.withoutBody(DeliveryResult.UNREACHABLE);
    }

    /** The one request that Slack does not sign. */
    public static DeliveryResult sslCheck(URI requestUrl) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(Loopback.require(requestUrl))
                .timeout(ACK_WINDOW)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString("ssl_check=1&token=unused"))
                .build();
        return result(CLIENT.send(request, HttpResponse.BodyHandlers.ofString()));
    }

    private HttpRequest.Builder signed(EventDelivery delivery) {
        String body = body(delivery.kind(), delivery.payload());
        String timestamp = Long.toString(clock.instant().getEpochSecond());
        HttpRequest.Builder request = HttpRequest.newBuilder()
                .timeout(ACK_WINDOW)
                .header(
                        "Content-Type",
                        delivery.kind() == Kind.EVENTS_API ? "application/json" : "application/x-www-form-urlencoded")
                .header("X-Slack-Request-Timestamp", timestamp)
                .header("X-Slack-Signature", "v0=" + hmac("v0:" + timestamp + ":" + body))
                .POST(HttpRequest.BodyPublishers.ofString(body));
        if (delivery.retry() > 0) {
            request.header("X-Slack-Retry-Num", Integer.toString(delivery.retry()))
                    .header("X-Slack-Retry-Reason", delivery.retryReason());
        }
        return request;
    }

    private static String body(Kind kind, ObjectNode payload) {
        return switch (kind) {
            case SLASH_COMMANDS ->
                payload.propertyStream()
                        .map(field -> field.getKey() + "="
                                + URLEncoder.encode(field.getValue().asText(), UTF_8))
                        .collect(Collectors.joining("&"));
            case INTERACTIVE -> "payload=" + UrlEncoded.encodeString(payload.toString(), UTF_8);
            case EVENTS_API -> payload.toString();
        };
    }

    private static DeliveryResult result(HttpResponse<String> response) {
        if (response.body().isBlank()) {
            return DeliveryResult.withoutBody(response.statusCode());
        }
        boolean json = response.headers().firstValue("Content-Type").orElse("").startsWith("application/json");
        return new DeliveryResult(
                response.statusCode(),
                json ? Json.parse(response.body()) : Json.object().put("text", response.body()));
    }

    private String hmac(String text) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(secret.getBytes(UTF_8), "HmacSHA256"));
            return HexFormat.of().formatHex(mac.doFinal(text.getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
