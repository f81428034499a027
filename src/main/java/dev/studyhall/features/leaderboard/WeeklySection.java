package dev.studyhall.features.leaderboard;

import dev.studyhall.core.group.Group;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.time.Period;
import java.util.List;

/** A feature's lines in the weekly post's agenda. The whole channel reads them, so they hold no key. */
public interface WeeklySection {
    /** None when it has nothing to say of that week. */
    List<Phrase> lines(Tx tx, Group group, Period.Dates week);
}
