@NullMarked
package dev.studyhall.core.command.slack;

import org.jspecify.annotations.NullMarked;
