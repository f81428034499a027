/** What every feature shares. */
@NullMarked
package dev.studyhall.core;

import org.jspecify.annotations.NullMarked;
