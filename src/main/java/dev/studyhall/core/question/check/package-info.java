/** Finds faults and giveaways in a bank. */
@NullMarked
package dev.studyhall.core.question.check;

import org.jspecify.annotations.NullMarked;
