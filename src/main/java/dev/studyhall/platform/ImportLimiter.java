package dev.studyhall.platform;

import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Keeps the files that are handled at once within a small heap. */
public final class ImportLimiter {
    /** Each may hold a file of 10 MB while it waits. */
    private static final int ADMITTED = 5;

    /** Room is counted in units of this many bytes. A file of a megabyte, if it is all short options, fills the heap as one of ten does. */
    private static final int UNIT = 100_000;

    private static final int FULL_SIZE = 10;

    /** One large file, with room for small ones to pass it. */
    private static final int ROOM = FULL_SIZE + 3;

    private final Semaphore admitted = new Semaphore(ADMITTED);
    private final Semaphore room = new Semaphore(ROOM);

    /** Refuses at once when too many are waiting. */
    public <T> T admit(Supplier<T> work) {
        if (!admitted.tryAcquire()) {
            throw new MemberException(
                    "I'm busy with several other files, and nothing was changed. Try again in a minute.");
        }
        try {
            return work.get();
        } finally {
            admitted.release();
        }
    }

    /** A spreadsheet is packed, so its size says little. */
    public <T> T reading(byte[] file, Supplier<T> work) {
        boolean packed = file.length > 1 && file[0] == 'P' && file[1] == 'K';
        return holding(packed ? FULL_SIZE : Math.min(FULL_SIZE, file.length / UNIT + 1), work);
    }

    private <T> T holding(int units, Supplier<T> work) {
        room.acquireUninterruptibly(units);
        try {
            return work.get();
        } finally {
            room.release(units);
        }
    }
}
