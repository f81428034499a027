@NullMarked
package dev.studyhall.features.banks;

import org.jspecify.annotations.NullMarked;
