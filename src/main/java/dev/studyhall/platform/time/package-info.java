/** Schedules, and times and dates as people type them. */
@NullMarked
package dev.studyhall.platform.time;

import org.jspecify.annotations.NullMarked;
