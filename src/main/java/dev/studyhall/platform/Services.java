package dev.studyhall.platform;

import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.jobs.TaskQueue;
import dev.studyhall.platform.slack.blocks.Renderer;

/** What the platform gives every feature. Use cases keep no state, so each makes the others that it needs from this. */
public record Services(
        Context context,
        Registry registry,
        TaskQueue tasks,
        Outbox outbox,
        Directory directory,
        FileTransfer files,
        ImportLimiter limiter,
        Renderer render) {}
