@NullMarked
package dev.studyhall.features.corrections.slack;

import org.jspecify.annotations.NullMarked;
