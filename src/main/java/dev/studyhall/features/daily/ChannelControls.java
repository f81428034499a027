package dev.studyhall.features.daily;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.Topic;
import dev.studyhall.core.exam.Topics;
import dev.studyhall.core.group.Focus;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.group.Post;
import dev.studyhall.core.group.PostTable;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Directory;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.delivery.Delivery;
import dev.studyhall.platform.delivery.DeliveryTable;
import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.time.Dates;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;

/** What an organiser can do to a channel that is set up. Every method checks that they are one. */
public final class ChannelControls {
    public static final int MAX_EXTRAS_A_DAY = 10;

    private static final Duration POST_AGAIN_WITHIN = Duration.ofDays(1);

    private final Context context;
    private final Directory directory;
    private final Organisers organisers;
    private final Publishing publishing;
    private final Outbox outbox;

    public ChannelControls(Services services) {
        this.context = services.context();
        this.directory = services.directory();
        this.organisers = new Organisers(services);
        this.publishing = new Publishing(services);
        this.outbox = services.outbox();
    }

    /** The channel, for an organiser, unless it is stopped. */
    public Group active(Member member, String channel) {
        return requireActive(organisers.require(member, channel));
    }

    public Post postNow(Member member, String channel) {
        Group found = active(member, channel);
        directory.enter(member.workspace(), channel);
        return context.database().get(tx -> {
            Group group = requireActive(new GroupTable(tx).lock(found.id()));
            int made = new PostTable(tx).lastExtraOrdinal(group.id(), today(group));
            if (made >= MAX_EXTRAS_A_DAY) {
                throw new MemberException(
                        "A channel can have {} extra questions a day. For more today, practise with `/quiz`.",
                        MAX_EXTRAS_A_DAY);
            }
            return publishing
                    .postExtra(tx, group, made + 1)
                    .orElseThrow(
                            () -> new MemberException(
                                    "Every question in the bank is already open here. Wait for them to close, then try again."));
        });
    }

    /**
     * Holds back the scheduled posts.
     *
     * @param until the typed date on which posts start again; empty for "until resumed"
     */
    public void pause(Member member, String channel, String until) {
        change(member, channel, (tx, group) -> {
            LocalDate resumesOn = until.isEmpty() ? null : Dates.read(until, today(group));
            if (today(group).equals(resumesOn)) {
                throw new MemberException(
                        "A pause until today is over already. Type a later date, like `/quiz pause until tomorrow`.");
            }
            new GroupTable(tx).setState(group.id(), Group.State.PAUSED, resumesOn);
            excuseOpenPosts(tx, group);
            publishing.replan(tx, group.id());
        });
    }

    public void resume(Member member, String channel) {
        change(member, channel, (tx, group) -> {
            new GroupTable(tx).setState(group.id(), Group.State.RUNNING, null);
            publishing.replan(tx, group.id());
        });
    }

    public void stop(Member member, String channel) {
        change(member, channel, (tx, group) -> {
            new GroupTable(tx).setState(group.id(), Group.State.STOPPED, null);
            excuseOpenPosts(tx, group);
            new GroupTable(tx).setFocus(group.id(), null);
            new GroupTable(tx).setProblem(group.id(), null);
            publishing.replan(tx, group.id());
        });
    }

    /**
     * Puts a topic's questions first.
     *
     * @param until the typed last date of the focus; empty for "until turned off"
     */
    public void focus(Member member, String channel, List<String> topicWords, String until) {
        change(member, channel, (tx, group) -> {
            Exam exam = new BankTable(tx, group.workspace()).exam(group.plan().exam());
            Topic topic = Topics.read(topicWords, exam);
            if (!new ListingQuery(tx, group.workspace()).topicSizes(exam.id()).containsKey(topic.id())) {
                throw new MemberException(
                        "The bank has no questions on {} yet. Type `/quiz exams {}` to see what it covers.",
                        topic.name(),
                        exam.id());
            }
            new GroupTable(tx)
                    .setFocus(
                            group.id(),
                            new Focus(topic.id(), until.isEmpty() ? null : Dates.read(until, today(group))));
        });
    }

    /** Whether the channel's bank has questions on that topic. */
    public boolean hasTopic(Group group, List<String> topicWords) {
        return context.database().get(tx -> {
            Exam exam = new BankTable(tx, group.workspace()).exam(group.plan().exam());
            return new ListingQuery(tx, group.workspace())
                    .topicSizes(exam.id())
                    .containsKey(Topics.read(topicWords, exam).id());
        });
    }

    public boolean isAfterToday(Group group, String typedDate) {
        return Dates.read(typedDate, today(group)).isAfter(today(group));
    }

    public void endFocus(Member member, String channel) {
        change(member, channel, (tx, group) -> new GroupTable(tx).setFocus(group.id(), null));
    }

    /** The number that a new season would get. */
    public int nextSeason(Member member, String channel) {
        return organisers.require(member, channel).season() + 1;
    }

    /** Takes the number that was confirmed, so that a second tap starts no second season. */
    public void startSeason(Member member, String channel, int season) {
        long id = organisers.require(member, channel).id();
        context.database().run(tx -> {
            int current = new GroupTable(tx).lock(id).season();
            if (season != current + 1) {
                throw new MemberException(
                        "This channel is in season {}, and nothing was changed. Type `/quiz season` to start another.",
                        current);
            }
            new GroupTable(tx).setSeason(id, season);
        });
    }

    /** Sends a message again that may or may not have arrived, on the word of someone who has looked. */
    public void postAgain(Member member, UUID deliveryId) {
        Delivery delivery = context.database()
                .get(tx -> new DeliveryTable(tx).find(deliveryId))
                .filter(it -> it.groupId() != null)
                .orElseThrow(MemberException::stale);
        organisers.check(member, context.database().get(tx -> new GroupTable(tx).get(delivery.group())));
        context.database().run(tx -> {
            Instant now = context.now();
            if (!new ChannelDeliveryTable(tx).inDoubt(delivery.group(), now).contains(delivery)
                    || new DeliveryTable(tx)
                            .revive(delivery, now.plus(POST_AGAIN_WITHIN))
                            .isEmpty()) {
                throw new MemberException(
                        "That message has since arrived, been sent again or run out of time, so I left it alone.");
            }
            outbox.schedule(tx, deliveryId, now);
        });
    }

    /** Members who hear of a break stop looking at the channel. */
    private void excuseOpenPosts(Tx tx, Group group) {
        new PostTable(tx).open(group.id(), context.now()).forEach(post -> new PostTable(tx).setExcused(post.id()));
    }

    private void change(Member member, String channel, BiConsumer<Tx, Group> change) {
        long id = organisers.require(member, channel).id();
        context.database().run(tx -> change.accept(tx, requireActive(new GroupTable(tx).lock(id))));
    }

    private static Group requireActive(Group group) {
        if (group.state() == Group.State.STOPPED) {
            throw new MemberException(
                    "This channel's daily question is stopped. Type `/quiz setup {}` to start it again.",
                    group.plan().exam());
        }
        return group;
    }

    private LocalDate today(Group group) {
        return group.schedule().dateAt(context.now());
    }
}
