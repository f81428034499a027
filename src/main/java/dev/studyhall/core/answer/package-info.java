/** Grading and storing answers, wherever they are given. */
@NullMarked
package dev.studyhall.core.answer;

import org.jspecify.annotations.NullMarked;
