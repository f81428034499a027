package dev.studyhall.sandbox.blockkit;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Whom a message mentions. The sandbox has no user groups, so one counts as the worst case: everybody. */
public final class Mentions {
    private static final Pattern USER = Pattern.compile("<@([UW][A-Z0-9]+)(?:\\|[^>]*)?>");
    private static final Pattern BROADCAST =
            Pattern.compile("<!(?:here|channel|everyone|subteam\\^\\w+)(?:\\|[^>]*)?>");
    private static final Pattern BARE_BROADCAST =
            Pattern.compile("(?<![\\p{Alnum}])@(?:here|channel|everyone)(?!\\p{Alnum})");

    private final Set<String> userIds = new HashSet<>();
    private boolean everybody;

    private Mentions() {}

    public static Mentions in(String text, boolean linkNames, JsonNode blocks) {
        Mentions mentions = new Mentions();
        mentions.scan(text, linkNames);
        mentions.walk(blocks);
        return mentions;
    }

    public boolean reach(String userId) {
        return everybody || userIds.contains(userId);
    }

    private void walk(JsonNode node) {
        switch (node.path("type").asText()) {
            case "mrkdwn" ->
                scan(node.path("text").asText(), !node.path("verbatim").asBoolean());
            case "markdown" -> scan(node.path("text").asText(), false);
            case "user" -> userIds.add(node.path("user_id").asText());
            case "broadcast", "usergroup" -> everybody = true;
            default -> node.forEach(this::walk);
        }
    }

    private void scan(String text, boolean linksBareNames) {
        USER.matcher(text).results().forEach(match -> userIds.add(match.group(1)));
        if (BROADCAST.matcher(text).find()
                || (linksBareNames && BARE_BROADCAST.matcher(text).find())) {
            everybody = true;
        }
    }
}
