@NullMarked
package dev.studyhall.features.cohort.result;

import org.jspecify.annotations.NullMarked;
