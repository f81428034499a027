@NullMarked
package dev.studyhall.features.notebook;

import org.jspecify.annotations.NullMarked;
