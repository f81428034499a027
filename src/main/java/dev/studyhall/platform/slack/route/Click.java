package dev.studyhall.platform.slack.route;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import java.time.DateTimeException;
import java.util.Arrays;
import java.util.UUID;
import java.util.function.Function;

/**
 * A tap on a button.
 *
 * @param detail what follows the colon in the action id
 */
public record Click(Member member, Origin origin, String detail, String value, Inputs inputs) {
    /** For a button that does what a bare command would do in the same place. */
    public Command asCommand() {
        String channel = origin.channel();
        return new Command(member, requireNonNullElse(channel, ""), channel != null, "");
    }

    public UUID id() {
        return parse(value, UUID::fromString);
    }

    /** A value that is a row's number. */
    public long serial() {
        return parse(value, Long::valueOf);
    }

    public int number() {
        return parse(part(0), Integer::valueOf);
    }

    /** One of the detail's parts, which further colons divide. */
    public String part(int index) {
        return Arrays.stream(detail.split(":", -1)).skip(index).findFirst().orElseThrow(MemberException::stale);
    }

    /** Our own payloads always parse, so one that does not has been altered. */
    public static <T> T parse(String text, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException | DateTimeException altered) {
            throw MemberException.stale();
        }
    }
}
