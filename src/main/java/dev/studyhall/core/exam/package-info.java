/** Exams and their topics. */
@NullMarked
package dev.studyhall.core.exam;

import org.jspecify.annotations.NullMarked;
