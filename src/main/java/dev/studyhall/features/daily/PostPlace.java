package dev.studyhall.features.daily;

import dev.studyhall.core.answer.AnswerPlace;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.group.Post;
import dev.studyhall.core.group.PostTable;
import dev.studyhall.core.group.StreakQuery;
import dev.studyhall.features.daily.message.ChannelOutbox;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.slack.route.Origin;
import java.time.Instant;
import java.util.Map;
import java.util.Set;

/** A post, as a place to answer. */
record PostPlace(Services services, Tx tx, Post showing, Group group) implements AnswerPlace {
    static AnswerPlace.Finder finder(Services services) {
        return (tx, member, id) -> new PostTable(tx)
                .find(member.workspace(), id)
                .map(post -> new PostPlace(services, tx, post, new GroupTable(tx).get(post.groupId())));
    }

    @Override
    public boolean isShared() {
        return true;
    }

    /** A tap must come from the post's own channel. One on the post itself also proves that it arrived. */
    @Override
    public void checkTap(Origin origin) {
        if (origin.channel() != null && !origin.channel().equals(group.channel())) {
            throw MemberException.stale();
        }
        if (showing.messageTs() == null) {
            if (origin.messageTs() == null) {
                throw MemberException.stale();
            }
            new ChannelOutbox(services).postArrived(tx, group, showing, origin.messageTs());
        }
    }

    @Override
    public Map<String, Integer> streaks(Set<String> members, Instant now) {
        return new StreakQuery(tx).current(group, members, now);
    }

    @Override
    public void setVoided() {
        new PostTable(tx).setVoided(showing.id());
    }
}
