package dev.studyhall.platform.jobs;

import com.github.kagkarlsson.scheduler.task.Execution;
import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.database.DatabaseException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** When a task that failed is tried again. */
final class Retries {
    private static final Logger LOG = LoggerFactory.getLogger(Retries.class);
    private static final Duration FIRST_WAIT = Duration.ofSeconds(10);
    private static final Duration LONGEST_WAIT = Duration.ofHours(1);
    private static final int MOST_SECONDS_APART = 120;
    private static final Duration SET_ASIDE = Duration.ofDays(1);

    private final Context context;
    private final String processName;

    Retries(Context context, String processName) {
        this.context = context;
        this.processName = processName;
    }

    /** Each wait is twice the last, unless the database was at fault: then the task should go on as soon as it can. */
    Instant afterFailure(ExecutionComplete failed) {
        if (failed.getCause().orElse(null) instanceof DatabaseException outage
                && outage.reason() != DatabaseException.Reason.TOO_SLOW) {
            return context.now().plus(FIRST_WAIT);
        }
        Duration wait = FIRST_WAIT.multipliedBy(1L << Math.min(failed.getExecution().consecutiveFailures, 10));
        return context.now().plus(Collections.min(List.of(wait, LONGEST_WAIT)));
    }

    /** For a task whose heartbeats stopped. It may be what ended its process, or only have run beside what did. */
    Instant afterSilence(Execution task) {
        if (processName.equals(task.pickedBy)) {
            // This process is alive, so it was the database that was away.
            return context.now();
        }
        int crashes = context.database().get(tx -> new TaskTable(tx).countCrash(task.getTaskName(), task.getId()));
        if (crashes >= TaskTable.MOST_CRASHES) {
            LOG.error(
                    "A task of the kind {} is set aside for a day, because the bot keeps stopping during it. Run studyhall doctor",
                    task.getTaskName());
            return context.now().plus(SET_ASIDE);
        }
        // The last try is made apart from the others that were running, so that only the cause is set aside.
        return crashes < 2
                ? context.now()
                : context.now().plusSeconds(context.random().nextInt(MOST_SECONDS_APART));
    }
}
