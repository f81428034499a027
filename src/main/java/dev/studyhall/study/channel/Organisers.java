package dev.studyhall.study.channel;

import dev.studyhall.domain.Group;
import dev.studyhall.domain.Member;
import dev.studyhall.domain.Phrase;
import dev.studyhall.domain.Refusal;
import dev.studyhall.study.Context;
import dev.studyhall.study.Directory;
import java.util.Optional;
import java.util.stream.Stream;

/** Who may run a channel: its founder, those they named, and workspace admins. */
public final class Organisers {
    private final Context context;
    private final Directory directory;

    public Organisers(Context context, Directory directory) {
        this.context = context;
        this.directory = directory;
    }

    static Refusal notSetUp() {
        return new Refusal("This channel has no daily question yet. Type `/quiz setup` to start one.");
    }

    /** The channel's group, if it has one; refuses a member who may not run it. */
    Optional<Group> existing(Member member, String channel) {
        Optional<Group> group = context.database().get(tx -> tx.groups().find(member.workspace(), channel));
        group.ifPresent(it -> check(member, it));
        return group;
    }

    Group require(Member member, String channel) {
        return existing(member, channel).orElseThrow(Organisers::notSetUp);
    }

    void check(Member member, Group group) {
        if (!group.workspace().equals(member.workspace())) {
            throw Refusal.stale();
        }
        if (!group.allOrganisers().contains(member.id())
                && !directory.profile(member).admin()) {
            throw new Refusal(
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
