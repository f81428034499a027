@NullMarked
package dev.studyhall.features.live.slack;

import org.jspecify.annotations.NullMarked;
