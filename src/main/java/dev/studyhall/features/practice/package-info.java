@NullMarked
package dev.studyhall.features.practice;

import org.jspecify.annotations.NullMarked;
