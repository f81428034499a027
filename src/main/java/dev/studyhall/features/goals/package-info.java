@NullMarked
package dev.studyhall.features.goals;

import org.jspecify.annotations.NullMarked;
