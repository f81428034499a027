package dev.studyhall.platform.slack.route;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.text.Words;
import java.util.List;

/**
 * A typed command.
 *
 * @param arguments what follows the verb, as typed
 * @param inChannel false in a direct or group message
 * @param tapped whether a button stood for it
 */
public record Command(Member member, String channel, boolean inChannel, String arguments, boolean tapped) {
    public Command(Member member, String channel, boolean inChannel, String arguments) {
        this(member, channel, inChannel, arguments, false);
    }

    public List<String> words() {
        return Words.of(arguments);
    }

    /** Refuses anything after a verb that takes nothing, since it was probably meant to change something. */
    public Command bare(String verb) {
        if (!words().isEmpty()) {
            throw new MemberException(
                    "`/quiz {}` takes nothing after it, so I did nothing. Type it alone, or see `/quiz help`.", verb);
        }
        return this;
    }
}
