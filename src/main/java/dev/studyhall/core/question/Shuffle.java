package dev.studyhall.core.question;

import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/** Java 17's own shuffle cannot take the injected generator. */
public final class Shuffle {
    private Shuffle() {}

    public static void shuffle(List<?> items, RandomGenerator random) {
        for (int i = items.size() - 1; i > 0; i--) {
            Collections.swap(items, i, random.nextInt(i + 1));
        }
    }
}
