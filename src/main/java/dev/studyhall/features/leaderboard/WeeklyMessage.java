package dev.studyhall.features.leaderboard;

import dev.studyhall.core.group.ChartMessage;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.Post;
import dev.studyhall.core.group.PostTable;
import dev.studyhall.features.daily.message.ChannelMessage;
import dev.studyhall.features.daily.message.ChannelSummary;
import dev.studyhall.features.leaderboard.slack.WeeklyView;
import dev.studyhall.platform.chart.Chart;
import dev.studyhall.platform.delivery.MessagePriority;
import dev.studyhall.platform.delivery.MessageSpec;
import dev.studyhall.platform.delivery.Sending;
import dev.studyhall.platform.delivery.Step;
import dev.studyhall.platform.delivery.StoredAs;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.time.Period;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A channel's weekly post. */
@StoredAs("Weekly")
public record WeeklyMessage(long groupId, LocalDate monday) implements ChannelSummary {
    /** It comes with the next week's first question, once all of its own have closed. */
    @Override
    public Step step(Sending sending) {
        Group group = ChannelMessage.group(sending);
        Instant firstSlot = group.schedule().firstFrom(monday.plusWeeks(1)).at();
        Instant due = new PostTable(sending.tx())
                .between(groupId, Period.WEEK.around(monday)).stream()
                        .map(Post::closesAt)
                        .filter(firstSlot::isBefore)
                        .max(Comparator.naturalOrder())
                        .orElse(firstSlot);
        if (sending.now().isBefore(due)) {
            return Step.waitUntil(due);
        }
        return group.state() == Group.State.STOPPED ? Step.drop() : sending.send(write(sending));
    }

    @Override
    public Card write(Sending sending) {
        Group group = ChannelMessage.group(sending);
        Period.Dates week = Period.WEEK.around(monday);
        List<List<Phrase>> sections = sending.services().registry().all(WeeklySection.class).stream()
                .map(it -> it.lines(sending.tx(), group, week))
                .filter(lines -> !lines.isEmpty())
                .toList();
        return new WeeklyView(sending.render())
                .of(WeeklyResults.of(sending.tx(), group, week, sending.now()), sections);
    }

    @Override
    public List<MessageSpec> followUps(Sending sending, String messageTs) {
        Discussion discussion = WeeklyResults.discussion(
                sending.tx(), ChannelMessage.group(sending), Period.WEEK.around(monday), sending.now());
        List<MessageSpec> followUps = new ArrayList<>();
        discussion
                .hardest()
                .ifPresent(hardest -> followUps.add(
                        new WeeklyThreadMessage(groupId, monday, hardest.post().id())));
        followUps.addAll(ChartMessage.of(
                null,
                messageTs,
                new Chart(Chart.Kind.BY_DOMAIN, "The group by domain, last four weeks", discussion.domains()),
                new Chart(Chart.Kind.BY_WEEK, "The group by week", discussion.weeks())));
        return followUps;
    }

    @Override
    public Optional<String> once() {
        return Optional.of("weekly " + groupId + " " + monday);
    }

    @Override
    public MessagePriority priority() {
        return MessagePriority.POSTS;
    }

    @Override
    public String label() {
        return "weekly post";
    }
}
