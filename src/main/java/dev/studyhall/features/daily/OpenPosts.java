package dev.studyhall.features.daily;

import static java.util.Objects.requireNonNull;

import dev.studyhall.core.answer.AnswerTable;
import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.core.group.Post;
import dev.studyhall.core.group.PostTable;
import dev.studyhall.core.key.KeyAccess;
import dev.studyhall.core.key.KeyGate;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Directory;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** A member's way to posts from outside their channel. */
public final class OpenPosts {
    /** A post that the member can still answer for a point. */
    public record Waiting(Post post, Group group, Exam exam) {}

    private final Context context;
    private final Directory directory;

    public OpenPosts(Services services) {
        this.context = services.context();
        this.directory = services.directory();
    }

    /** Those in the channels that Slack says the member is in. It is asked only if there is a post. */
    public List<Waiting> of(Member member) {
        Map<Long, Group> groups = context.database().get(tx -> new GroupTable(tx).all(member.workspace())).stream()
                .collect(Collectors.toMap(Group::id, group -> group));
        List<Post> unanswered =
                context.database().get(tx -> new PostTable(tx).awaitingIn(member, groups.keySet(), context.now()));
        if (unanswered.isEmpty()) {
            return List.of();
        }
        Set<String> channels = channels(member);
        return context.database().get(tx -> {
            List<Waiting> waiting = new ArrayList<>();
            for (Post post : unanswered) {
                Group group = requireNonNull(groups.get(post.groupId()));
                if (channels.contains(group.channel())) {
                    waiting.add(new Waiting(
                            post,
                            group,
                            new BankTable(tx, member.workspace())
                                    .revision(post.revisionId())
                                    .exam()));
                }
            }
            return waiting;
        });
    }

    /** A post of a channel that the member is in. */
    public Reply present(Member member, UUID postId) {
        Set<String> channels = directory.channels(member);
        return context.database().get(tx -> {
            Post post = new PostTable(tx)
                    .find(member.workspace(), postId)
                    .filter(it -> it.messageTs() != null
                            && channels.contains(
                                    new GroupTable(tx).get(it.groupId()).channel()))
                    .orElseThrow(MemberException::stale);
            return Reply.Ask.of(tx, member, post, new BankTable(tx, member.workspace()).revision(post.revisionId()));
        });
    }

    /** For the further pages of its closing reply. */
    public ClosedPost closed(Member member, UUID postId) {
        return context.database().get(tx -> {
            Instant now = context.now();
            Post post = new PostTable(tx)
                    .find(member.workspace(), postId)
                    .filter(it -> !it.isOpenAt(now))
                    .orElseThrow(MemberException::stale);
            Revision revision = new BankTable(tx, member.workspace()).revision(post.revisionId());
            KeyAccess key = new KeyGate(tx, member.workspace(), now).reveal(member.id(), revision);
            return new ClosedPost(post, key.requireVisible(), new AnswerTable(tx).votes(post));
        });
    }

    /** None when Slack does not answer, since any of them may be private. */
    private Set<String> channels(Member member) {
        try {
            return directory.channels(member);
        } catch (MemberException unanswered) {
            return Set.of();
        }
    }
}
