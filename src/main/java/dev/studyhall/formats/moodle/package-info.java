/** Moodle's GIFT and XML. Aiken is lettered text. */
@NullMarked
package dev.studyhall.formats.moodle;

import org.jspecify.annotations.NullMarked;
