@NullMarked
package dev.studyhall.features.live;

import org.jspecify.annotations.NullMarked;
