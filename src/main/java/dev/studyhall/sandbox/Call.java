package dev.studyhall.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A request from the app, to a Web API method or to {@code response_url}.
 *
 * @param args without the token, and with blocks, view and metadata parsed
 * @param error Slack's error name, or {@code http_503}, {@code reply_dropped} or {@code request_dropped} for a fault
 * @param accepted whether the work was done, which an injected fault can hide from the app
 * @param teamId empty when neither the token nor the URL names a workspace
 */
public record Call(String method, JsonNode args, @Nullable String error, boolean accepted, Instant at, String teamId) {}
