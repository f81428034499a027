@NullMarked
package dev.studyhall.features.settings.slack;

import org.jspecify.annotations.NullMarked;
