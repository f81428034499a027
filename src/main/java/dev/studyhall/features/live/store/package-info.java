@NullMarked
package dev.studyhall.features.live.store;

import org.jspecify.annotations.NullMarked;
