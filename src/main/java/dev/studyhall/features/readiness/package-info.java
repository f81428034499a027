@NullMarked
package dev.studyhall.features.readiness;

import org.jspecify.annotations.NullMarked;
