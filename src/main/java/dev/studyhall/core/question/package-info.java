/** A question, with and without its key, and what an edit does to it. */
@NullMarked
package dev.studyhall.core.question;

import org.jspecify.annotations.NullMarked;
