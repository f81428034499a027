@NullMarked
package dev.studyhall.features.search.slack;

import org.jspecify.annotations.NullMarked;
