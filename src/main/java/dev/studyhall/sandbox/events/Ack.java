package dev.studyhall.sandbox.events;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;

/**
 * How the app acknowledged something a person did.
 *
 * @param ok whether it answered 200, in time, with a body that Slack would accept
 * @param status the HTTP status; 200 for a Socket Mode ack, 408 for none in time, 0 when the app was unreachable
 * @param body an empty object for a bare ack
 */
public record Ack(boolean ok, int status, Duration took, JsonNode body) {}
