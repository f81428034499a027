/** Choosing the next question. */
@NullMarked
package dev.studyhall.core.draw;

import org.jspecify.annotations.NullMarked;
