@NullMarked
package dev.studyhall.features.install;

import org.jspecify.annotations.NullMarked;
