package dev.studyhall.domain.learning;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One answer of a member's, whether or not they had seen the question before. */
public record Attempt(long questionId, @Nullable String domain, boolean right, Instant at) {}
