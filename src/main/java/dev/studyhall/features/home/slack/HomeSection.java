package dev.studyhall.features.home.slack;

import dev.studyhall.features.home.Overview;

/** A feature's part of the Home tab. */
public interface HomeSection {
    void addToHome(Overview overview, HomeContent home);

    /** {@code /quiz stats} shows only the lines and the buttons. It is asked only of a member who has progress. */
    default void addToStats(Overview overview, HomeContent stats) {}
}
