@NullMarked
package dev.studyhall.features.today;

import org.jspecify.annotations.NullMarked;
