/** A member's settings, time zone and erasure. */
@NullMarked
package dev.studyhall.core.member;

import org.jspecify.annotations.NullMarked;
