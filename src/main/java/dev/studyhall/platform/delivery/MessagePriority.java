package dev.studyhall.platform.delivery;

import dev.studyhall.platform.jobs.TaskQueue;
import java.time.Duration;
import java.time.Instant;

/**
 * The kinds of message, most urgent first. The others together leave the first two about a third of Slack's 300 messages a
 * minute for a workspace, however many of them wait.
 */
public enum MessagePriority {
    /** People are waiting for each of these at that moment. */
    LIVE(95, 300),
    POSTS(TaskQueue.USUAL_PRIORITY, 300),
    /** Each needs a look at its thread, of which Slack allows 50 a minute. */
    REPLIES(80, 45),
    /** Direct messages that a member expects, or should act on. */
    PERSONAL(60, 80),
    /** Slack allows 50 edits a minute. */
    REWRITES(40, 45),
    /** Those to a member need their conversation opened, as exports do, of which Slack allows 50 a minute. */
    PICTURES(30, 25),
    /** Direct messages that one decision can send to thousands. */
    BULK(10, 80);

    private final int priority;
    private final int perMinute;

    MessagePriority(int priority, int perMinute) {
        this.priority = priority;
        this.perMinute = perMinute;
    }

    public int priority() {
        return priority;
    }

    /** How many may be on their way at once in a workspace: several times what the rate can use. */
    int threads() {
        return switch (this) {
            case LIVE -> 8;
            case POSTS -> 4;
            default -> 2;
        };
    }

    int perMinute() {
        return perMinute;
    }

    /** Between two that wait. It is a little more than the rate needs, because a task can start a second late. */
    Duration gap() {
        return Duration.ofSeconds(63).dividedBy(perMinute);
    }

    /** When, among many that are due together, this one's turn comes. The first is number 0. */
    Instant turn(int number, Instant due) {
        return number < perMinute ? due : due.plus(gap().multipliedBy(number));
    }
}
