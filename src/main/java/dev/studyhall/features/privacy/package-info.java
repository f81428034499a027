@NullMarked
package dev.studyhall.features.privacy;

import org.jspecify.annotations.NullMarked;
