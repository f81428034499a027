@NullMarked
package dev.studyhall.core.command;

import org.jspecify.annotations.NullMarked;
