@NullMarked
package dev.studyhall.features.importing.slack;

import org.jspecify.annotations.NullMarked;
