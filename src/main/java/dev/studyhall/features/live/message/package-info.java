@NullMarked
package dev.studyhall.features.live.message;

import org.jspecify.annotations.NullMarked;
