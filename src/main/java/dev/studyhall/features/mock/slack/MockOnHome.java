package dev.studyhall.features.mock.slack;

import dev.studyhall.features.home.Overview;
import dev.studyhall.features.home.slack.HomeContent;
import dev.studyhall.features.home.slack.HomeSection;
import dev.studyhall.features.mock.Mock;
import dev.studyhall.features.mock.MockResult;
import dev.studyhall.features.mock.Mocks;
import dev.studyhall.features.readiness.Progress;
import dev.studyhall.features.readiness.Readiness;
import dev.studyhall.platform.slack.blocks.Text;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;

/** The running mock, the last result, and the offer of another. */
public record MockOnHome(Mocks mocks) implements HomeSection {
    /** A mock is suggested once the last one is this old, and only this close to the exam. */
    private static final Duration INTERVAL = Duration.ofDays(7);

    private static final int DAYS_BEFORE_EXAM = 28;

    @Override
    public void addToHome(Overview overview, HomeContent home) {
        Instant now = overview.learner().now();
        Optional<Mock> running = mocks.running(overview.member());
        running.ifPresent(mock -> home.tasks()
                .add(
                        0,
                        Text.withButton(
                                "⏱️ Your " + mock.exam().toUpperCase(Locale.ROOT) + " mock is running, with "
                                        + MockView.timeLeft(mock, now) + ".",
                                MockHandlers.resumeButton(mock))));
        Progress progress = overview.progress().orElse(null);
        if (progress == null) {
            return;
        }
        if (running.isEmpty()) {
            home.buttons().add(MockHandlers.offerButton("Take a mock exam", progress.exam()));
        }
        Optional<MockResult> last = mocks.lastResult(overview.member(), progress);
        last.ifPresent(result -> home.results()
                .add(Text.withButton(
                        "Your last mock: %d of %d (%d%%)"
                                .formatted(
                                        result.total().right(),
                                        result.total().answered(),
                                        result.total().percent()),
                        MockHandlers.resultButton("See the result", result.mock()))));
        boolean examIsNear = progress.pace()
                .filter(pace -> pace.daysLeft() > 0 && pace.daysLeft() <= DAYS_BEFORE_EXAM)
                .isPresent();
        boolean tookOneLately = last.filter(
                        result -> result.mock().startedAt().plus(INTERVAL).isAfter(now))
                .isPresent();
        boolean hasEstimate = progress.readiness() instanceof Readiness.Estimate;
        if (examIsNear
                && hasEstimate
                && !tookOneLately
                && progress.bankSize() >= progress.exam().sittingOrUsual().questions()) {
            home.suggestions()
                    .add(Text.withButton(
                            "⏱️ Nothing is due and your exam is near, so this is the time for a mock.",
                            MockHandlers.offerButton("Take a mock exam", progress.exam())));
        }
    }
}
