@NullMarked
package dev.studyhall.features.daily.slack;

import org.jspecify.annotations.NullMarked;
