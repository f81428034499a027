package dev.studyhall.platform.chart;

import java.util.List;

/** Figures to be drawn as a picture. */
public record Chart(Kind kind, String title, List<Score> scores) {
    public enum Kind {
        BY_DOMAIN,
        BY_WEEK,
        /** By domain too, but its scores count what was covered. */
        COVERAGE
    }

    /** One figure alone compares with nothing. */
    public boolean isWorthDrawing() {
        return scores.size() > 1;
    }
}
