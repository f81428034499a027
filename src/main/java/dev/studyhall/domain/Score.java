package dev.studyhall.domain;

/** Answers under one label, such as a domain or a week. */
public record Score(String label, int right, int answered) {
    public int percent() {
        return answered == 0 ? 0 : Math.round(100f * right / answered);
    }
}
