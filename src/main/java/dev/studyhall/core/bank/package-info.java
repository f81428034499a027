/** The banks that a workspace has, and the versions of their questions. */
@NullMarked
package dev.studyhall.core.bank;

import org.jspecify.annotations.NullMarked;
