@NullMarked
package dev.studyhall.features.review;

import org.jspecify.annotations.NullMarked;
