@NullMarked
package dev.studyhall.features.cohort.plan;

import org.jspecify.annotations.NullMarked;
