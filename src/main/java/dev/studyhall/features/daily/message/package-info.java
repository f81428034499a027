/** A channel's messages, and its organisers' notices. */
@NullMarked
package dev.studyhall.features.daily.message;

import org.jspecify.annotations.NullMarked;
