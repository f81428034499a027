@NullMarked
package dev.studyhall.features.authoring;

import org.jspecify.annotations.NullMarked;
