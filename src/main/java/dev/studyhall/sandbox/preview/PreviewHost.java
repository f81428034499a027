package dev.studyhall.sandbox.preview;

import dev.studyhall.sandbox.Person;
import java.time.Instant;

/** What the page needs from whoever runs the app and its clock. It is called by one thread at a time. */
public interface PreviewHost {
    Instant now();

    /** A few words on the person's role in the sample, shown beside their name. May be empty. */
    String caption(Person person);

    /** Returns once the app has nothing more to send, which is why the page never has to poll. */
    void settle(Person viewer);

    void nextDay(Person viewer);

    void nextWeek(Person viewer);
}
