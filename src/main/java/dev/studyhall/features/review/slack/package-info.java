@NullMarked
package dev.studyhall.features.review.slack;

import org.jspecify.annotations.NullMarked;
