/** Reading bytes as text or XML, within the limits on one file. */
@NullMarked
package dev.studyhall.formats.input;

import org.jspecify.annotations.NullMarked;
