/** Scheduled work, run by db-scheduler on the same PostgreSQL. */
@NullMarked
package dev.studyhall.platform.jobs;

import org.jspecify.annotations.NullMarked;
