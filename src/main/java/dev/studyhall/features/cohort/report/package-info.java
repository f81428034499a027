@NullMarked
package dev.studyhall.features.cohort.report;

import org.jspecify.annotations.NullMarked;
