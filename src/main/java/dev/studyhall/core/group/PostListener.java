package dev.studyhall.core.group;

import dev.studyhall.platform.database.Tx;

/** What a feature does about a channel's posts. */
public interface PostListener {
    /** Runs once, when the post is known to be in the channel. */
    void arrived(Tx tx, Group group, Post post);

    /** Whether it has a message on its way that should come before this post. */
    default boolean goesFirst(Tx tx, Group group, Post post) {
        return false;
    }
}
