@NullMarked
package dev.studyhall.features.ask;

import org.jspecify.annotations.NullMarked;
