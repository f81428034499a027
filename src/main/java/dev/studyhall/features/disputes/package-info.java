@NullMarked
package dev.studyhall.features.disputes;

import org.jspecify.annotations.NullMarked;
