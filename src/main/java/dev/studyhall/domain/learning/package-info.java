/** What answers say about a member's memory and readiness, and about a question's key. See docs/methods.md. */
@NullMarked
package dev.studyhall.domain.learning;

import org.jspecify.annotations.NullMarked;
