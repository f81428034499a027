@NullMarked
package dev.studyhall.features.leaderboard;

import org.jspecify.annotations.NullMarked;
