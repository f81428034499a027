package dev.studyhall.features.daily;

import dev.studyhall.core.group.Group;
import dev.studyhall.platform.database.Tx;
import java.time.LocalDate;

/** What a feature does as a channel's schedule changes and runs. The group is locked. */
public interface ChannelListener {
    /** After a change of its settings or its state. Refusing undoes the change. */
    void changed(Tx tx, Group group);

    /** Just before the scheduled posts of that date are drawn. */
    void beforePosts(Tx tx, Group group, LocalDate date);
}
