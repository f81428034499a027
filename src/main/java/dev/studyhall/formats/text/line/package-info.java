/** Reads text one line at a time, and tells what kind of line each is. */
@NullMarked
package dev.studyhall.formats.text.line;

import org.jspecify.annotations.NullMarked;
