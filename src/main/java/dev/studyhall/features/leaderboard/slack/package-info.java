@NullMarked
package dev.studyhall.features.leaderboard.slack;

import org.jspecify.annotations.NullMarked;
