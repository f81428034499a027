package dev.studyhall.features.live;

import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.features.daily.Organisers;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.live.message.RoundOutbox;
import dev.studyhall.features.live.store.RoundTable;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.text.Phrase;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Opens rounds, for those who may. */
public final class Lobbies {
    /** One of a member's channels that has a round running, or where they may start one. */
    public record Offer(Group group, boolean running) {}

    private final Services services;
    private final Context context;
    private final Organisers organisers;

    public Lobbies(Services services) {
        this.services = services;
        this.context = services.context();
        this.organisers = new Organisers(services);
    }

    public LiveRequest read(Group group, String text) {
        return context.database().get(tx -> {
            BankTable banks = new BankTable(tx, group.workspace());
            return LiveRequest.read(
                    text,
                    banks.exams(),
                    banks.exam(group.plan().exam()),
                    group.schedule().zone());
        });
    }

    public void requireMayOpen(Member member, Group group) {
        if (!context.database().get(tx -> new RoundTable(tx).isOpenToAll(group.id()))
                && !organisers.includes(member, group)) {
            throw new MemberException(
                    "Only this channel's organisers can start a live round. One of them can let everyone, with `/quiz live anyone`.");
        }
    }

    /** The member becomes the host. */
    public void open(Member member, Group group, LiveRequest request) {
        requireMayOpen(member, group);
        services.directory().enter(group.workspace(), group.channel());
        context.database().run(tx -> {
            if (!open(tx, group, request.choice(), request.sizeGiven(), member.id(), null)) {
                throw new MemberException(
                        "This channel already has a live round. Join that one, or have its host or an organiser type `/quiz live end`.");
            }
        });
    }

    /** With the usual choice, from outside the channel. Returns the channel. */
    public String openUsual(Member member, long groupId) {
        Group group = context.database().get(tx -> new GroupTable(tx).all(member.workspace())).stream()
                .filter(it -> it.id() == groupId)
                .findFirst()
                .orElseThrow(MemberException::stale);
        if (!services.directory().channels(member).contains(group.channel())) {
            throw new MemberException(
                    "You and I must both be in that channel. Join it, or type `/invite @Studyhall` there.");
        }
        open(member, group, read(group, ""));
        return group.channel();
    }

    public void setOpenToAll(Member member, String channel, boolean open) {
        long id = organisers.require(member, channel).id();
        context.database().run(tx -> new RoundTable(tx).setOpenToAll(id, open));
    }

    public List<Offer> offers(Overview overview, int most) {
        if (overview.ownGroups().isEmpty()) {
            return List.of();
        }
        return context.database().get(tx -> {
            List<Long> running = new RoundTable(tx)
                    .running(overview.member().workspace()).stream()
                            .map(LiveRound::groupId)
                            .toList();

            return overview.ownGroups().stream()
                    .filter(group -> running.contains(group.id())
                            || overview.organises(group)
                            || new RoundTable(tx).isOpenToAll(group.id()))
                    .limit(most)
                    .map(group -> new Offer(group, running.contains(group.id())))
                    .toList();
        });
    }

    /** Returns false when the channel has a round already. It refuses, and changes nothing, if the questions are too few. */
    boolean open(
            Tx tx,
            Group group,
            LiveChoice wanted,
            boolean sizeGiven,
            @Nullable String host,
            @Nullable Instant startsAt) {
        new AnswerTable(tx).lockKeysForReading(group.workspace());
        if (new RoundTable(tx).runningIn(group.id()).isPresent()) {
            return false;
        }
        UUID id = context.newId();
        if (!new RoundTable(tx).add(id, group, fitted(tx, group, wanted, sizeGiven), host, startsAt, context.now())) {
            return false;
        }
        RoundFlow.run(
                services,
                tx,
                id,
                flow -> new RoundOutbox(services, tx)
                        .add(flow.round(), flow.round().stage()));
        return true;
    }

    /** Refuses unless the bank has that many questions free. A round of misses is cut to fit, unless its size was given. */
    LiveChoice fitted(Tx tx, Group group, LiveChoice wanted, boolean sizeGiven) {
        int available = new LiveDraw(tx, group, wanted, context.now()).available();
        if (available >= wanted.size()) {
            return wanted;
        }
        if (wanted.misses() && available == 0) {
            throw new MemberException(
                    "This channel has no misses for this round from the last {} weeks, other than questions that are still open. Leave out `misses` for an ordinary round.",
                    LiveDraw.WEEKS_OF_MISSES);
        }
        if (wanted.misses() && !sizeGiven) {
            return wanted.with(true, available);
        }
        throw new MemberException(
                "This round takes {}, and {} has only {} for it now. Questions that are open in a channel, or in someone's running mock, are left out. {}",
                Phrase.count(wanted.size(), "question"),
                wanted.exam().toUpperCase(Locale.ROOT),
                available,
                available == 0
                        ? Phrase.of("Choose another topic, or bring more with `/quiz import`.")
                        : Phrase.of("For a shorter round, give `{}` as the count.", available));
    }
}
