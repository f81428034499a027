@NullMarked
package dev.studyhall.features.home;

import org.jspecify.annotations.NullMarked;
