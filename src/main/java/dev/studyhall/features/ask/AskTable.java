package dev.studyhall.features.ask;

import dev.studyhall.core.group.Post;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Locks;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/** Members' lines, and their threads. */
final class AskTable {
    private static final String THREADS = """
            select t.*, t.option_order as order, g.channel_id as channel from ask_threads t join groups g on g.id = t.group_id
            where\s""";
    private static final String HAS_POSTED_LINE =
            "not gone and not exists (select from keys_in(t.workspace_id) k where k.revision_id = t.revision_id and retracted) and exists (select from asks where thread_id = t.id and posted_at is not null";

    private final Handle handle;

    AskTable(Tx tx) {
        this.handle = tx.handle();
    }

    /** Held while a line is added, so that neither a member's limit nor a question's one thread is passed. */
    void lock(String workspace) {
        Locks.exclusive(handle, "asks", workspace);
    }

    boolean isOff(long groupId) {
        return handle.select("select asks_off from groups where id = ?", groupId)
                .mapTo(Boolean.class)
                .one();
    }

    void setOff(long groupId, boolean off) {
        handle.execute("update groups set asks_off = ? where id = ?", off, groupId);
    }

    AskThread thread(UUID id) {
        return threads("t.id = ?", id).get(0);
    }

    Optional<AskThread> threadIn(long groupId, long revisionId) {
        return threads("group_id = ? and revision_id = ? and not gone", groupId, revisionId).stream()
                .findFirst();
    }

    /** Those of a question that have something to read and whose key still holds, newest first. */
    List<AskThread> threadsOn(String workspace, long questionId) {
        return threads(
                "t.workspace_id = ? and question_id = ? and " + HAS_POSTED_LINE + ") order by made_at desc",
                workspace,
                questionId);
    }

    List<AskThread> threadsAskedIn(long groupId, Instant from, Instant until) {
        return threads(
                "group_id = ? and " + HAS_POSTED_LINE + " and posted_at >= ? and posted_at < ?) order by made_at",
                groupId,
                from,
                until);
    }

    /** Those of these questions that have a first message of their own. */
    List<AskThread> startedFor(String workspace, List<Long> questionIds) {
        return threads(
                "t.workspace_id = ? and question_id = any(?) and post_id is null and not gone",
                workspace,
                questionIds.toArray(Long[]::new));
    }

    /** Whether this post's thread has turned out to be deleted. */
    boolean isGone(String workspace, Post post) {
        return !threads(
                        "t.workspace_id = ? and question_id = ? and post_id = ? and gone",
                        workspace,
                        post.questionId(),
                        post.id())
                .isEmpty();
    }

    void add(String workspace, AskThread thread, Instant now) {
        handle.createUpdate("""
                        insert into ask_threads (
                            id, workspace_id, group_id, question_id, revision_id, option_order, post_id, message_ts, made_at)
                        values (:id, :workspace, :groupId, :questionId, :revisionId, :optionOrder, cast(:postId as uuid), :messageTs, :now)""")
                .bindMethods(thread)
                .bind("workspace", workspace)
                .bind("optionOrder", thread.order().toArray(String[]::new))
                .bind("now", now)
                .execute();
    }

    void setMessageTs(UUID threadId, String messageTs) {
        handle.execute("update ask_threads set message_ts = ? where id = ?", messageTs, threadId);
    }

    void setGone(UUID threadId) {
        handle.execute("update ask_threads set gone = true where id = ?", threadId);
    }

    Optional<AskedLine> line(UUID id) {
        return lines("id = ?", id).stream().findFirst();
    }

    List<AskedLine> linesIn(UUID threadId) {
        return lines("thread_id = ?", threadId);
    }

    List<AskedLine> linesBy(Member member, Instant since) {
        return lines("workspace_id = ? and user_id = ? and made_at > ?", member.workspace(), member.id(), since);
    }

    void add(String workspace, AskedLine line, Instant now) {
        handle.execute(
                "insert into asks values (?, ?, ?, ?, ?, ?, ?)",
                line.id(),
                workspace,
                line.threadId(),
                line.member(),
                line.line(),
                line.order().toArray(String[]::new),
                now);
    }

    void setPosted(UUID id, Instant now) {
        handle.execute("update asks set posted_at = ? where id = ? and posted_at is null", now, id);
    }

    void delete(UUID id) {
        handle.execute("delete from asks where id = ?", id);
    }

    private List<AskThread> threads(String condition, Object... values) {
        return handle.select(THREADS + condition, values)
                .map(ConstructorMapper.of(AskThread.class))
                .list();
    }

    private List<AskedLine> lines(String condition, Object... values) {
        return handle.select("select *, user_id as member, option_order as order from asks where " + condition, values)
                .map(ConstructorMapper.of(AskedLine.class))
                .list();
    }
}
