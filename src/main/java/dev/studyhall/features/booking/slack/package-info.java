@NullMarked
package dev.studyhall.features.booking.slack;

import org.jspecify.annotations.NullMarked;
