/** Scores as pictures, with their alt text. */
@NullMarked
package dev.studyhall.platform.chart;

import org.jspecify.annotations.NullMarked;
