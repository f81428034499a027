/** One member's way to the exam: review, goals, reminders, mock exams and readiness. */
@NullMarked
package dev.studyhall.study.coach;

import org.jspecify.annotations.NullMarked;
