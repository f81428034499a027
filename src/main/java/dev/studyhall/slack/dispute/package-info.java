/** Reporting a question, the queue of reports, and what members are told of a correction. */
@NullMarked
package dev.studyhall.slack.dispute;

import org.jspecify.annotations.NullMarked;
