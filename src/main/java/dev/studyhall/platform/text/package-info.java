/** Sentences for members, and the words that they type. */
@NullMarked
package dev.studyhall.platform.text;

import org.jspecify.annotations.NullMarked;
