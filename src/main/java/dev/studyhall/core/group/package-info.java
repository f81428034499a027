/** Channels that study, their posts and their streaks. */
@NullMarked
package dev.studyhall.core.group;

import org.jspecify.annotations.NullMarked;
