@NullMarked
package dev.studyhall.features.daily;

import org.jspecify.annotations.NullMarked;
