package dev.studyhall.features.cohort.result;

import java.time.LocalDate;

/**
 * What a member says came of their exam.
 *
 * @param shared whether they let organisers see a "not yet"
 */
public record ExamResult(Outcome outcome, LocalDate recordedOn, boolean shared) {
    /** The names are stored. */
    public enum Outcome {
        PASSED("Passed"),
        NOT_YET("Not yet"),
        PENDING("Result pending");

        private final String label;

        Outcome(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    public boolean isPass() {
        return outcome == Outcome.PASSED;
    }
}
