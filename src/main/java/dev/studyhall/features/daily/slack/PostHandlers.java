package dev.studyhall.features.daily.slack;

import dev.studyhall.core.answer.slack.ReplyView;
import dev.studyhall.core.group.Group;
import dev.studyhall.features.daily.ChannelStatuses;
import dev.studyhall.features.daily.OpenPosts;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.home.slack.HomeContent;
import dev.studyhall.features.home.slack.HomeSection;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Posts away from their channel: on Home, and the further pages of a closing reply. */
public final class PostHandlers implements HomeSection {
    static final String CLOSING = "closing";
    private static final String OPEN = "open_post";
    private static final int WAITING_SHOWN = 5;
    private static final int CHANNELS_SHOWN = 10;

    private final OpenPosts posts;
    private final ChannelStatuses statuses;
    private final ReplyView replies;
    private final Renderer render;

    public PostHandlers(Services services) {
        this.posts = new OpenPosts(services);
        this.statuses = new ChannelStatuses(services);
        this.replies = new ReplyView(services);
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.button(OPEN, Routes.Place.ASIDE, click -> replies.of(posts.present(click.member(), click.id())));
        routes.button(
                CLOSING,
                Routes.Place.IN_PLACE,
                click -> new ClosingView(render).of(posts.closed(click.member(), click.id()), click.number()));
    }

    @Override
    public void addToHome(Overview overview, HomeContent home) {
        List<OpenPosts.Waiting> open = posts.of(overview.member());
        open.forEach(waiting -> home.groups().add(waiting.group()));
        open.stream()
                .limit(WAITING_SHOWN)
                .forEach(waiting -> home.tasks()
                        .add(Text.markedUpWithButton(
                                "❓ A " + waiting.exam().label() + " question is waiting in <#"
                                        + waiting.group().channel() + ">.",
                                Widgets.button("Answer it", OPEN, waiting.post().id()))));
        statuses.organisedBy(overview, CHANNELS_SHOWN)
                .forEach(channel -> home.forOrganisers().add(render.lines(describe(channel))));
    }

    private static List<Phrase> describe(ChannelStatuses.Organised channel) {
        Group group = channel.group();
        Instant next = group.nextPostAt();
        List<Phrase> lines = new ArrayList<>(List.of(Phrase.of(
                "{}  {}  ·  {}",
                new Phrase.ChannelLink(group.channel()),
                group.plan().exam().toUpperCase(Locale.ROOT),
                next == null
                        ? Phrase.of("paused")
                        : Phrase.of("next post {}", next.atZone(group.schedule().zone())))));
        if (group.problem() != null) {
            lines.add(Phrase.of("⚠️ **The last question could not be posted.** {}", NoticeView.fix(group.problem())));
        } else {
            channel.lastFailure()
                    .ifPresent(failure -> lines.add(Phrase.of(
                            "Last failure: `{}`, {}. Posts have got through since.", failure.error(), failure.at())));
        }
        if (channel.inDoubt() > 0) {
            lines.add(Phrase.of(
                    "⚠️ {} may not have arrived. Type `/quiz status` there.",
                    Phrase.count(channel.inDoubt(), "message")));
        }
        return lines;
    }
}
