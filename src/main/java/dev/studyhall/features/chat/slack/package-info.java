@NullMarked
package dev.studyhall.features.chat.slack;

import org.jspecify.annotations.NullMarked;
