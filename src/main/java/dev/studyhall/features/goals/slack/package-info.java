@NullMarked
package dev.studyhall.features.goals.slack;

import org.jspecify.annotations.NullMarked;
