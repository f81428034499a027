@NullMarked
package dev.studyhall.features.cohort.slack;

import org.jspecify.annotations.NullMarked;
