@NullMarked
package dev.studyhall.features.history.slack;

import org.jspecify.annotations.NullMarked;
