@NullMarked
package dev.studyhall.formats.word;

import org.jspecify.annotations.NullMarked;
