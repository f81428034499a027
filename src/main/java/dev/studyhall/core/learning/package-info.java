/** What answers say about a member's memory. See docs/methods.md. */
@NullMarked
package dev.studyhall.core.learning;

import org.jspecify.annotations.NullMarked;
