@NullMarked
package dev.studyhall.features.importing;

import org.jspecify.annotations.NullMarked;
