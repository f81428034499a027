package dev.studyhall.features.ask;

import dev.studyhall.core.answer.Answering;
import dev.studyhall.core.answer.Showing;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.group.ChannelShowing;
import dev.studyhall.core.group.ChannelShowingQuery;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.group.Post;
import dev.studyhall.core.group.PostTable;
import dev.studyhall.core.key.HeldKeyQuery;
import dev.studyhall.features.daily.Organisers;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Directory;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.text.Phrase;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Takes a member's line about a question to their channel. */
public final class Asking {
    public static final int MAX_LENGTH = 300;
    public static final int MAX_A_DAY = 3;

    private final Context context;
    private final Directory directory;
    private final Outbox outbox;
    private final Answering answering;
    private final Organisers organisers;

    public Asking(Services services) {
        this.context = services.context();
        this.directory = services.directory();
        this.outbox = services.outbox();
        this.answering = new Answering(services);
        this.organisers = new Organisers(services);
    }

    /** The channel that had this showing, or else the member's channels that study its exam. It refuses if there is none. */
    public List<Group> groupsFor(Member member, UUID showingId) {
        Showing showing = answering.showing(member, showingId);
        Set<String> channels = directory.channels(member);
        return context.database().get(tx -> {
            Revision revision = new BankTable(tx, member.workspace()).revision(showing.revisionId());
            if (showing.voided() || revision.isRetracted()) {
                throw new MemberException(
                        "This question has been voided or withdrawn, so there is nothing to ask about.");
            }
            Optional<Long> own = new ChannelShowingQuery(tx, member.workspace())
                    .find(showingId)
                    .map(ChannelShowing::groupId);
            List<Group> fitting = new GroupTable(tx)
                    .all(member.workspace()).stream()
                            .filter(group -> channels.contains(group.channel()))
                            .filter(group ->
                                    own.map(id -> id == group.id()).orElseGet(() -> studies(group, revision.exam())))
                            .toList();
            if (fitting.isEmpty()) {
                throw new MemberException(
                        "You are in no channel that studies {} with me. Join one, or start one with `/quiz setup`.",
                        revision.exam().label());
            }
            List<Group> open = fitting.stream()
                    .filter(group -> !new AskTable(tx).isOff(group.id()))
                    .toList();
            if (open.isEmpty()) {
                throw new MemberException(
                        "The organisers of {} have switched **Ask the group** off.",
                        new Phrase.ChannelLink(fitting.get(0).channel()));
            }
            return open;
        });
    }

    public Group group(Member member, UUID showingId, long groupId) {
        return groupsFor(member, showingId).stream()
                .filter(it -> it.id() == groupId)
                .findFirst()
                .orElseThrow(
                        () -> new MemberException("You can no longer ask in that channel, so nothing was posted."));
    }

    /** So that nobody writes a line that would then be refused. */
    public void requireUnderLimit(Member member) {
        context.database().run(tx -> requireUnderLimit(tx, member));
    }

    /** Returns when the question closes, if the line has to wait for that. The same line twice is posted once. */
    public Optional<Instant> ask(Member member, UUID showingId, Group group, String line) {
        Showing showing = answering.showing(member, showingId);
        Instant now = context.now();
        return context.database().get(tx -> {
            AskTable asks = new AskTable(tx);
            asks.lock(member.workspace());
            AskThread thread =
                    asks.threadIn(group.id(), showing.revisionId()).orElseGet(() -> startThread(tx, group, showing));
            if (asks.linesIn(thread.id()).stream()
                    .noneMatch(
                            it -> it.member().equals(member.id()) && it.line().equals(line))) {
                requireUnderLimit(tx, member);
                AskedLine asked = new AskedLine(context.newId(), thread.id(), member.id(), line, showing.order());
                asks.add(member.workspace(), asked, now);
                outbox.add(
                        tx,
                        group.workspace(),
                        group.id(),
                        new LineMessage(thread.id(), asked.id()),
                        now,
                        Outbox.USUAL_LIFE);
            }
            return new HeldKeyQuery(tx, member.workspace()).openUntil(showing.questionId(), now);
        });
    }

    public void setOff(Member member, String channel, boolean off) {
        Group group = organisers.require(member, channel);
        context.database().run(tx -> new AskTable(tx).setOff(group.id(), off));
    }

    /** Under the channel's latest post of this version, if it had one. */
    private AskThread startThread(Tx tx, Group group, Showing showing) {
        Optional<Post> post = new PostTable(tx)
                .of(group.workspace(), List.of(showing.questionId())).stream()
                        .filter(it -> it.groupId() == group.id() && it.revisionId() == showing.revisionId())
                        .filter(it -> it.messageTs() != null
                                && !it.voided()
                                && !new AskTable(tx).isGone(group.workspace(), it))
                        .findFirst();
        AskThread thread = new AskThread(
                context.newId(),
                group.id(),
                group.channel(),
                showing.questionId(),
                showing.revisionId(),
                post.map(Post::order).orElse(showing.order()),
                post.map(Post::id).orElse(null),
                post.map(Post::messageTs).orElse(null),
                false);
        new AskTable(tx).add(group.workspace(), thread, context.now());
        if (post.isEmpty()) {
            outbox.add(
                    tx,
                    group.workspace(),
                    group.id(),
                    new ThreadStartMessage(thread.id()),
                    context.now(),
                    Outbox.USUAL_LIFE);
        }
        return thread;
    }

    private void requireUnderLimit(Tx tx, Member member) {
        if (new AskTable(tx)
                        .linesBy(member, context.now().minus(Duration.ofDays(1)))
                        .size()
                >= MAX_A_DAY) {
            throw new MemberException(
                    "You can ask the group {} times a day. Please keep this one for tomorrow.", MAX_A_DAY);
        }
    }

    private static boolean studies(Group group, Exam exam) {
        return group.state() != Group.State.STOPPED && group.plan().exam().equals(exam.id());
    }
}
