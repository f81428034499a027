/** Injected failures, delays and rate limits. */
@NullMarked
package dev.studyhall.sandbox.faults;

import org.jspecify.annotations.NullMarked;
