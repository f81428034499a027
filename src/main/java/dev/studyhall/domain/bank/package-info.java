/** Rules for a group's own questions: what an import adds, and what an edit does to past answers. */
@NullMarked
package dev.studyhall.domain.bank;

import org.jspecify.annotations.NullMarked;
