@NullMarked
package dev.studyhall.features.cohort;

import org.jspecify.annotations.NullMarked;
