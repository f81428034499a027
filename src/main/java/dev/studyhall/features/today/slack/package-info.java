@NullMarked
package dev.studyhall.features.today.slack;

import org.jspecify.annotations.NullMarked;
