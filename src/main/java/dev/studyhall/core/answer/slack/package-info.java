@NullMarked
package dev.studyhall.core.answer.slack;

import org.jspecify.annotations.NullMarked;
