@NullMarked
package dev.studyhall.features.ask.slack;

import org.jspecify.annotations.NullMarked;
