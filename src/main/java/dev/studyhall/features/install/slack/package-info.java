@NullMarked
package dev.studyhall.features.install.slack;

import org.jspecify.annotations.NullMarked;
