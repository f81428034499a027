@NullMarked
package dev.studyhall.features.history;

import org.jspecify.annotations.NullMarked;
