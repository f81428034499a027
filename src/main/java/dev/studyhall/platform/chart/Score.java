package dev.studyhall.platform.chart;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Answers under one label, such as a domain or a week. */
public record Score(String label, int right, int answered) {
    public static Score ofWeek(LocalDate monday, int right, int answered) {
        return new Score(DateTimeFormatter.ofPattern("d MMM", Locale.ENGLISH).format(monday), right, answered);
    }

    /** Keeps this one's label. */
    public Score plus(Score other) {
        return new Score(label, right + other.right, answered + other.answered);
    }

    public int percent() {
        return answered == 0 ? 0 : Math.round(100f * right / answered);
    }
}
