package dev.studyhall.features.booking;

import dev.studyhall.features.readiness.MockScores;
import dev.studyhall.features.readiness.Progress;
import dev.studyhall.features.readiness.Readiness;
import java.util.Optional;

/**
 * Whether a member is ready on a bank. It says nothing of their chance of passing.
 *
 * @param target in percent
 * @param mock their latest full one, if it is recent
 */
public record Checklist(Progress progress, int target, Optional<MockScores.Taken> mock) {
    public static final int MOCK_DAYS = 14;

    public boolean coversDomains() {
        return progress.readiness() instanceof Readiness.Estimate;
    }

    /** Of the 80 % range. */
    public Optional<Integer> lowEnd() {
        return progress.readiness() instanceof Readiness.Estimate estimate
                ? Optional.of(estimate.low())
                : Optional.empty();
    }

    public boolean expectsTarget() {
        return progress.readiness() instanceof Readiness.Estimate estimate && estimate.expected() >= target;
    }

    public boolean lowEndMeetsTarget() {
        return lowEnd().filter(low -> low >= target).isPresent();
    }

    public boolean mockMeetsTarget() {
        return mock.filter(taken -> taken.percent() >= target).isPresent();
    }

    public boolean isReady() {
        return coversDomains() && lowEndMeetsTarget() && mockMeetsTarget();
    }
}
