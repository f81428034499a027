@NullMarked
package dev.studyhall.features.readiness.slack;

import org.jspecify.annotations.NullMarked;
