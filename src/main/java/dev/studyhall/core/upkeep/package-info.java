/** Daily work, and recovery from a wrong clock. */
@NullMarked
package dev.studyhall.core.upkeep;

import org.jspecify.annotations.NullMarked;
