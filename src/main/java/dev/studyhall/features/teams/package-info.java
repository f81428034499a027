@NullMarked
package dev.studyhall.features.teams;

import org.jspecify.annotations.NullMarked;
