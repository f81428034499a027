@NullMarked
package dev.studyhall.features.booking;

import org.jspecify.annotations.NullMarked;
