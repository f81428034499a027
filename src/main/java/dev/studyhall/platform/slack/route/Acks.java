package dev.studyhall.platform.slack.route;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.studyhall.platform.slack.blocks.BlockJson;

/** What an acknowledgement can carry. HTTP gets the same limit, so that both transports behave alike. */
final class Acks {
    /** Socket Mode drops one of more than 20,480 bytes, envelope included. */
    private static final int MAX_BYTES = 20_000;

    private Acks() {}

    static boolean canCarry(Object body) {
        return BlockJson.text(body).getBytes(UTF_8).length <= MAX_BYTES;
    }
}
