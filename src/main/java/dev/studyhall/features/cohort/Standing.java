package dev.studyhall.features.cohort;

import dev.studyhall.features.cohort.plan.StudyPlan;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** How a member stands against a plan. Tables list them in this order. */
public enum Standing {
    BEHIND("Behind", "🔴"),
    NOT_STARTED("Not started", "⚪️"),
    ON_TRACK("On track", "🟢"),
    PASSED("Passed", "🎓"),
    INVITED("Only invited", "✉️");

    /** More days than this without an answer make a member behind. One who has just joined gets as long to catch up. */
    public static final int QUIET_DAYS = 7;

    private final String label;
    private final String symbol;

    Standing(String label, String symbol) {
        this.label = label;
        this.symbol = symbol;
    }

    /** For a member who has not passed. Coverage is in percent. */
    static Standing of(
            StudyPlan plan,
            LocalDate today,
            LocalDate joinedOn,
            @Nullable LocalDate lastAnswer,
            int coverage,
            int planned) {
        if (lastAnswer == null || lastAnswer.isBefore(plan.startsOn())) {
            return NOT_STARTED;
        }
        boolean quiet = plan.daysRunSince(lastAnswer, today) > QUIET_DAYS;
        boolean hadTime = plan.daysRunSince(joinedOn, today) >= QUIET_DAYS;
        return quiet || (hadTime && coverage < leastCoverage(planned)) ? BEHIND : ON_TRACK;
    }

    /** Half of the target. */
    public static int leastCoverage(int planned) {
        return (planned + 1) / 2;
    }

    public String label() {
        return label;
    }

    public String symbol() {
        return symbol;
    }

    public boolean callsForNudge() {
        return this == BEHIND || this == NOT_STARTED;
    }
}
