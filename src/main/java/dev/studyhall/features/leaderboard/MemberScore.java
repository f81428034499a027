package dev.studyhall.features.leaderboard;

import org.jspecify.annotations.Nullable;

/** One member's ranked answers in a period, under the team that they were in when they gave them. */
public record MemberScore(String member, @Nullable String team, boolean hidden, int points, int answered) {}
