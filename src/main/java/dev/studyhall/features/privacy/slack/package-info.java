@NullMarked
package dev.studyhall.features.privacy.slack;

import org.jspecify.annotations.NullMarked;
