/** Scores as pictures, with their alt text. */
@NullMarked
package dev.studyhall.slack.chart;

import org.jspecify.annotations.NullMarked;
