@NullMarked
package dev.studyhall.features.cohort.plan.slack;

import org.jspecify.annotations.NullMarked;
