package dev.studyhall.features.daily;

import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Directory;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.text.Phrase;
import java.util.Optional;
import java.util.stream.Stream;

/** Who may run a channel: its founder, those they named, and workspace admins. */
public final class Organisers {
    private final Context context;
    private final Directory directory;

    public Organisers(Services services) {
        this.context = services.context();
        this.directory = services.directory();
    }

    static MemberException notSetUp() {
        return new MemberException("This channel has no daily question yet. Type `/quiz setup` to start one.");
    }

    /** The channel's group, for any member. */
    public Group groupOf(Member member, String channel) {
        return context.database()
                .get(tx -> new GroupTable(tx).find(member.workspace(), channel))
                .orElseThrow(Organisers::notSetUp);
    }

    /** The channel's group, if it has one; refuses a member who may not run it. */
    Optional<Group> existing(Member member, String channel) {
        Optional<Group> group = context.database().get(tx -> new GroupTable(tx).find(member.workspace(), channel));
        group.ifPresent(it -> check(member, it));
        return group;
    }

    public Group require(Member member, String channel) {
        return existing(member, channel).orElseThrow(Organisers::notSetUp);
    }

    public boolean includes(Member member, Group group) {
        return group.allOrganisers().contains(member.id())
                || directory.profile(member).admin();
    }

    public void check(Member member, Group group) {
        if (!group.workspace().equals(member.workspace())) {
            throw MemberException.stale();
        }
        if (!includes(member, group)) {
            throw new MemberException(
                    "Only this channel's organisers can do that, so nothing was changed. Ask {}.",
                    Phrase.series(
                            Stream.<Object>concat(
                                            group.allOrganisers().stream().map(Phrase.Mention::new),
                                            Stream.of("a workspace admin"))
                                    .toList(),
                            "or"));
        }
    }
}
