@NullMarked
package dev.studyhall.features.search;

import org.jspecify.annotations.NullMarked;
