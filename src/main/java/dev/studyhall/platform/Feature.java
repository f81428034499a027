package dev.studyhall.platform;

/** One folder of {@code features}. It tells the registry everything that it adds to the bot. */
public interface Feature {
    void addTo(Registry registry, Services services);
}
