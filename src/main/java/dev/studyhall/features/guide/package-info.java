@NullMarked
package dev.studyhall.features.guide;

import org.jspecify.annotations.NullMarked;
