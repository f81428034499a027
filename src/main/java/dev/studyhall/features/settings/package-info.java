@NullMarked
package dev.studyhall.features.settings;

import org.jspecify.annotations.NullMarked;
