@NullMarked
package dev.studyhall.features.home.slack;

import org.jspecify.annotations.NullMarked;
