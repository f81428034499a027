package dev.studyhall.platform;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What Slack knows of people and channels. Each call throws a {@link MemberException} when Slack does not answer. */
public interface Directory {
    record Profile(@Nullable ZoneId zone, boolean admin) {}

    Profile profile(Member member);

    /** The ids of some of the admins: at most {@code limit}, and none if Slack will not say. */
    List<String> admins(String workspace, int limit);

    /** Display names as they are now, by id. One that Slack will not give is left out. */
    Map<String, String> names(String workspace, Set<String> members);

    /** Makes sure that the bot is in the channel, joining it if it can, or refuses with the fix. */
    void enter(String workspace, String channel);

    /** The ids of the member's channels. A private one is listed only if the bot is in it too. */
    Set<String> channels(Member member);
}
