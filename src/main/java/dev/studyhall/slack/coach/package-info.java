/** The Home tab, review, goals, reminders and mock exams. */
@NullMarked
package dev.studyhall.slack.coach;

import org.jspecify.annotations.NullMarked;
