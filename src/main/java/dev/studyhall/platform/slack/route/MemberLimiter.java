package dev.studyhall.platform.slack.route;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Lets a member have only a few requests running at once, so that one of them cannot keep the others waiting. */
public final class MemberLimiter {
    private static final int AT_ONCE = 3;

    private final Map<Member, Integer> running = new HashMap<>();

    /** Does the work, or refuses at once. */
    <T> T within(Member member, Supplier<T> work) {
        take(member);
        try {
            return work.get();
        } finally {
            release(member);
        }
    }

    private synchronized void take(Member member) {
        if (running.getOrDefault(member, 0) >= AT_ONCE) {
            throw new MemberException(
                    "I'm still working on {} of your requests, so I skipped this one. Try it again when they are done. You can still answer questions.",
                    AT_ONCE);
        }
        running.merge(member, 1, Integer::sum);
    }

    private synchronized void release(Member member) {
        running.computeIfPresent(member, (same, count) -> count == 1 ? null : count - 1);
    }
}
