@NullMarked
package dev.studyhall.features.notebook.slack;

import org.jspecify.annotations.NullMarked;
