@NullMarked
package dev.studyhall.features.teams.slack;

import org.jspecify.annotations.NullMarked;
