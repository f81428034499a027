@NullMarked
package dev.studyhall.features.mock.slack;

import org.jspecify.annotations.NullMarked;
