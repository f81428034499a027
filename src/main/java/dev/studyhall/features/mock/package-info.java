@NullMarked
package dev.studyhall.features.mock;

import org.jspecify.annotations.NullMarked;
