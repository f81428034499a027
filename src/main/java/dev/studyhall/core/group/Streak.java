package dev.studyhall.core.group;

import java.time.LocalDate;
import java.util.BitSet;

/** Counts consecutive posting days answered. */
public final class Streak {
    private Streak() {}

    /**
     * The sets hold dates, as days since 1970.
     *
     * @param binding those that end a streak if missed: they had a scheduled post, and all their posts have closed
     */
    public static int length(BitSet binding, BitSet answered, LocalDate last) {
        int length = 0;
        int day = Math.toIntExact(Math.min(last.toEpochDay(), Math.max(binding.length(), answered.length())));
        for (int first = answered.nextSetBit(0); first >= 0 && day >= first; day--) {
            if (answered.get(day)) {
                length++;
            } else if (binding.get(day)) {
                break;
            }
        }
        return length;
    }
}
