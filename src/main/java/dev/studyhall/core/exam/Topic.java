package dev.studyhall.core.exam;

/** A domain ("3") or an objective ("3.2") of a blueprint. */
public record Topic(String id, String name) {
    /** Whatever a workspace has added to a bank, which need not fit its blueprint. */
    public static final Topic OURS = new Topic("ours", "Our own questions");
}
