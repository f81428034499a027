@NullMarked
package dev.studyhall.features.practice.slack;

import org.jspecify.annotations.NullMarked;
