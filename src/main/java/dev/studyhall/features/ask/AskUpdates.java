package dev.studyhall.features.ask;

import dev.studyhall.core.answer.BreakdownLinks;
import dev.studyhall.core.answer.Showing;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.group.ChannelShowingQuery;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.member.Eraser;
import dev.studyhall.features.corrections.CorrectionListener;
import dev.studyhall.features.leaderboard.WeeklySection;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.Amendment;
import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.TextRun;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.time.Period;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.commonmark.node.Link;

/** What was asked, in breakdowns and the weekly post, and after a correction or an erasure. */
record AskUpdates(Outbox outbox) implements BreakdownLinks, WeeklySection, CorrectionListener, Eraser {
    private static final int IN_WEEKLY_POST = 10;

    /** The thread of the showing's own channel, or for a private showing, that of a channel where the member studies. */
    @Override
    public Function<String, List<Link>> find(Tx tx, String workspace, Showing showing, Instant now) {
        List<AskThread> threads = new AskTable(tx).threadsOn(workspace, showing.questionId());
        if (threads.isEmpty()) {
            return member -> List.of();
        }
        Optional<Set<Long>> own =
                new ChannelShowingQuery(tx, workspace).find(showing.id()).map(it -> Set.of(it.groupId()));
        return member -> {
            Set<Long> groups = own.orElseGet(() -> new GroupTable(tx).joinedBy(new Member(workspace, member), now));
            return threads.stream()
                    .filter(thread -> groups.contains(thread.groupId()))
                    .limit(1)
                    .map(thread -> new Link("💬 Your group has a thread on this question", thread.url()))
                    .toList();
        };
    }

    /** It quotes the questions, since a member's line may give a key away. */
    @Override
    public List<Phrase> lines(Tx tx, Group group, Period.Dates week) {
        ZoneId zone = group.schedule().zone();
        List<AskThread> threads = new AskTable(tx)
                .threadsAskedIn(
                        group.id(),
                        week.first().atStartOfDay(zone).toInstant(),
                        week.last().plusDays(1).atStartOfDay(zone).toInstant());
        if (threads.isEmpty()) {
            return List.of();
        }
        List<Phrase> lines = new ArrayList<>(List.of(Phrase.of("**💬 What members asked about**")));
        for (AskThread thread : threads.subList(0, Math.min(threads.size(), IN_WEEKLY_POST))) {
            String stem = new BankTable(tx, group.workspace())
                    .revision(thread.revisionId())
                    .stem();
            lines.add(Phrase.of("• {}", TextRun.link(Text.excerpt(stem), thread.url())));
        }
        if (threads.size() > IN_WEEKLY_POST) {
            lines.add(Phrase.of("…and {} more", threads.size() - IN_WEEKLY_POST));
        }
        return lines;
    }

    @Override
    public List<Amendment.Amendable> outdatedByQuestions(Tx tx, String workspace, List<Long> questionIds) {
        return new AskTable(tx)
                .startedFor(workspace, questionIds).stream()
                        .<Amendment.Amendable>map(thread -> new ThreadStartMessage(thread.id()))
                        .toList();
    }

    @Override
    public void erase(Tx tx, Member member) {
        new AskTable(tx).lock(member.workspace());
        for (AskedLine line : new AskTable(tx).linesBy(member, Instant.EPOCH)) {
            new AskTable(tx).delete(line.id());
            outbox.amend(tx, member.workspace(), new LineMessage(line.threadId(), line.id()));
        }
    }
}
