package dev.studyhall.sandbox.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Workspace;
import dev.studyhall.sandbox.wire.Json;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

final class HistoryMethods {
    private static final String CURSOR_PREFIX = "next_ts_";
    private static final Pattern TS = Pattern.compile("\\d+(\\.\\d+)?");

    private final Workspace workspace;

    HistoryMethods(Workspace workspace) {
        this.workspace = workspace;
    }

    ObjectNode history(ApiRequest request) {
        Channel channel = readable(request);
        List<Message> newestFirst = new ArrayList<>(channel.messages());
        Collections.reverse(newestFirst);
        return page(request, channel, newestFirst.stream().filter(inRange(request)), -1);
    }

    /** The parent comes first whatever range is asked for, which breaks code that expects replies only. */
    ObjectNode replies(ApiRequest request) {
        Channel channel = readable(request);
        Message parent = channel.find(channel.threadRoot(request.required("ts")))
                .orElseThrow(() -> SlackErrorException.of("thread_not_found", "the parent message was deleted"));
        return page(
                request,
                channel,
                Stream.concat(Stream.of(parent), channel.thread(parent).stream().filter(inRange(request))),
                1);
    }

    private Channel readable(ApiRequest request) {
        Channel channel = workspace.directory.requireChannel(request.required("channel"));
        DirectoryMethods.requireVisible(channel);
        request.requireScope(channel.kind().scope("history"));
        if (!channel.hasBot()) {
            throw SlackErrorException.of("not_in_channel", "only members can read " + channel);
        }
        return channel;
    }

    private ObjectNode page(ApiRequest request, Channel channel, Stream<Message> messages, int direction) {
        String cursor = request.optional("cursor");
        if (!cursor.isEmpty() && !cursor.startsWith(CURSOR_PREFIX)) {
            throw SlackErrorException.violation("invalid_cursor", "the cursor did not come from an earlier page");
        }
        int asked = request.args().path("limit").asInt();
        int limit = Math.min(asked <= 0 ? 100 : asked, workspace.faults().isHistoryRestricted() ? 15 : 999);
        List<Message> found = messages.filter(message ->
                        cursor.isEmpty() || direction * (CURSOR_PREFIX + message.ts()).compareTo(cursor) >= 0)
                .limit(limit + 1L)
                .toList();
        boolean more = found.size() > limit;
        ObjectNode page = Json.object().put("has_more", more);
        ArrayNode listed = page.putArray("messages");
        found.stream().limit(limit).forEach(message -> listed.add(describe(message, channel, request)));
        if (more) {
            page.putObject("response_metadata")
                    .put("next_cursor", CURSOR_PREFIX + found.get(limit).ts());
        }
        return page;
    }

    private static ObjectNode describe(Message message, Channel channel, ApiRequest request) {
        ObjectNode json = message.json().deepCopy();
        if (json.path("metadata") instanceof ObjectNode metadata && !request.flag("include_all_metadata")) {
            metadata.remove("event_payload");
        }
        int replies = channel.thread(message).size();
        return replies == 0 ? json : json.put("thread_ts", message.ts()).put("reply_count", replies);
    }

    private static Predicate<Message> inRange(ApiRequest request) {
        Optional<BigDecimal> oldest = bound(request, "oldest");
        Optional<BigDecimal> latest = bound(request, "latest");
        int margin = request.flag("inclusive") ? 0 : 1;
        return message -> {
            BigDecimal ts = new BigDecimal(message.ts());
            return oldest.map(from -> ts.compareTo(from) >= margin).orElse(true)
                    && latest.map(to -> to.compareTo(ts) >= margin).orElse(true);
        };
    }

    private static Optional<BigDecimal> bound(ApiRequest request, String name) {
        JsonNode given = request.args().path(name);
        String value = given.isNumber() ? given.decimalValue().toPlainString() : request.optional(name);
        if (value.isEmpty()) {
            return Optional.empty();
        }
        if (!TS.matcher(value).matches()) {
            throw SlackErrorException.violation(
                    "invalid_ts_" + name, name + " must be seconds since the epoch, not " + value);
        }
        return Optional.of(new BigDecimal(value));
    }
}
