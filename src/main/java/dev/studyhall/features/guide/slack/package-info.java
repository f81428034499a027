@NullMarked
package dev.studyhall.features.guide.slack;

import org.jspecify.annotations.NullMarked;
