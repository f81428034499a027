package dev.studyhall.platform.slack.api;

import com.slack.api.methods.Methods;
import com.slack.api.methods.response.chat.ChatPostMessageResponse;
import com.slack.api.model.Message;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.chart.Chart;
import dev.studyhall.platform.chart.Charts;
import dev.studyhall.platform.delivery.Messenger;
import dev.studyhall.platform.slack.blocks.BlockJson;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Pictures;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import okhttp3.RequestBody;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Posts with the delivery's id in the message's metadata, and finds it there again. */
public final class SlackMessenger implements Messenger {
    private static final Logger LOG = LoggerFactory.getLogger(SlackMessenger.class);

    private final WorkspaceApi api;
    private final ChannelHistory history;

    public SlackMessenger(WorkspaceApi api) {
        this.api = api;
        this.history = new ChannelHistory(api);
    }

    @Override
    public Outcome send(Address to, UUID id, Card card) {
        Optional<Outcome> notNow = checkThread(to);
        if (notNow.isPresent()) {
            return notNow.get();
        }

        // Slack takes a member's id for their direct messages, which saves a call that has a much lower rate.
        Result<ChatPostMessageResponse> posted = api.inTurn(
                to.workspace(),
                to.conversation(),
                () -> post(to.workspace(), to.conversation(), card, to.threadTs(), ChannelHistory.mark(id)));
        if (posted.ok().isPresent()) {
            return Outcome.arrived(posted.ok().get().getTs());
        }
        if (!posted.failure().error().equals(Result.HELD_BACK)) {
            LOG.warn("Delivery {} got: {}", id, posted.failure().error());
        }
        return posted.failure().kind() == Result.Kind.UNCERTAIN
                ? Outcome.unknown(posted.failure().retryAfter())
                : unsent(posted.failure());
    }

    @Override
    public Outcome rewrite(Address in, String messageTs, Card card) {

        Result<?> result = api.call(
                in.workspace(),
                Methods.CHAT_UPDATE,
                slack -> slack.chatUpdate(request -> request.channel(in.conversation())
                        .ts(messageTs)
                        .text(card.escapedNotification())
                        .blocksAsString(BlockJson.text(card.blocks()))));
        return result.ok().isPresent() ? Outcome.arrived(messageTs) : unsent(result.failure());
    }

    @Override
    public boolean upload(Address to, Chart chart) {
        List<Charts.Bar> bars = chart.scores().stream()
                .map(score -> new Charts.Bar(score.label(), score.percent()))
                .toList();
        Optional<Charts.Picture> drawn = switch (chart.kind()) {
            case BY_DOMAIN -> Charts.byDomain(chart.title(), bars);
            case BY_WEEK -> Charts.trend(chart.title(), bars);
            case COVERAGE -> Charts.coverage(chart.title(), bars);
        };
        String channel = drawn.isEmpty() ? null : channel(to).ok().orElse(null);
        if (channel == null) {
            return false;
        }
        byte[] png = drawn.orElseThrow().png();
        Result<?> shared = new SlackFiles(api)
                .share(
                        to.workspace(),
                        channel,
                        to.threadTs(),
                        "chart.png",
                        chart.title(),
                        drawn.orElseThrow().altText(),
                        RequestBody.create(png),
                        png.length);
        return shared.ok().isPresent();
    }

    @Override
    public Outcome find(Address in, UUID id, Instant since) {
        Result<String> channel = channel(in);
        if (channel.ok().isEmpty()) {
            return unread(channel.failure());
        }
        Result<Optional<String>> found =
                history.find(in.workspace(), channel.ok().get(), in.threadTs(), id, since);
        return found.ok()
                .map(messageTs -> messageTs.map(Outcome::arrived).orElse(Outcome.absent(Duration.ZERO)))
                .orElseGet(() -> unread(found.failure()));
    }

    @Override
    public Optional<Unfinished> deleteDirect(Member member, List<String> messageTs, Instant until) {
        return new DirectMessageDeletion(api, member, messageTs, until).run();
    }

    /** One attempt at a direct message that nothing depends on. */
    public boolean sendDirect(Member member, Card card) {
        return post(member.workspace(), member.id(), card, null, null).ok().isPresent();
    }

    private Result<ChatPostMessageResponse> post(
            String workspace,
            String channel,
            Card card,
            @Nullable String threadTs,
            Message.@Nullable Metadata metadata) {
        Result<ChatPostMessageResponse> result = api.call(
                workspace,
                Methods.CHAT_POST_MESSAGE,
                slack -> slack.chatPostMessage(request -> request.channel(channel)
                        .threadTs(threadTs)
                        .text(card.escapedNotification())
                        .mrkdwn(false)
                        .blocksAsString(BlockJson.text(card.blocks()))
                        .unfurlLinks(false)
                        .unfurlMedia(false)
                        .metadata(metadata)));
        return result.refusesContent() && Pictures.areIn(card.blocks())
                ? post(workspace, channel, Pictures.asLinks(card), threadTs, metadata)
                : result;
    }

    /**
     * Slack is reported to put a reply to a deleted message in the channel itself, where a key must not show. So a
     * reply waits for this check, unless the bot may not read the history at all. Empty when it can be sent.
     */
    private Optional<Outcome> checkThread(Address to) {
        if (to.threadTs() != null
                && to.check() != ThreadCheck.NONE
                && history.checkThread(to.workspace(), to.conversation(), to.threadTs())
                        instanceof Result.Failed<?> failed) {
            boolean waits = failed.kind() != Result.Kind.REFUSED && to.check() == ThreadCheck.REQUIRED;
            return waits || failed.error().equals(PARENT_DELETED) ? Optional.of(unsent(failed)) : Optional.empty();
        }
        return Optional.empty();
    }

    private Result<String> channel(Address address) {
        return address.direct()
                ? api.directChannel(address.workspace(), address.conversation())
                : new Result.Ok<>(address.conversation());
    }

    private static Outcome unsent(Result.Failed<?> failure) {
        return failure.kind() == Result.Kind.REFUSED
                ? Outcome.refused(failure.error())
                : Outcome.absent(failure.retryAfter());
    }

    private static Outcome unread(Result.Failed<?> failure) {
        return failure.kind() == Result.Kind.REFUSED
                ? Outcome.refused(failure.error())
                : Outcome.unknown(failure.retryAfter());
    }
}
