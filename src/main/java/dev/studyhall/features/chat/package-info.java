@NullMarked
package dev.studyhall.features.chat;

import org.jspecify.annotations.NullMarked;
