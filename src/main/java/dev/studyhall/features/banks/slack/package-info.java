@NullMarked
package dev.studyhall.features.banks.slack;

import org.jspecify.annotations.NullMarked;
