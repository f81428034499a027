package dev.studyhall.features.today;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Tx;
import java.util.List;

/** A feature that knows which topics a member should take new questions from first. */
public interface TodayTopics {
    List<String> first(Tx tx, Member member, String exam);
}
