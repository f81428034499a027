@NullMarked
package dev.studyhall.features.cohort.result.slack;

import org.jspecify.annotations.NullMarked;
