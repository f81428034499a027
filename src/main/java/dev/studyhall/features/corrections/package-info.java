@NullMarked
package dev.studyhall.features.corrections;

import org.jspecify.annotations.NullMarked;
