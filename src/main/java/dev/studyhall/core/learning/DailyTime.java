package dev.studyhall.core.learning;

import dev.studyhall.core.member.MemberTable;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.database.Tx;

/** How long a member studies in a day. */
public record DailyTime(int minutes) {
    public static final DailyTime USUAL = new DailyTime(20);

    private static final int LEAST = 5;
    private static final int MOST = 120;
    /** With the reading of its breakdown. */
    private static final int MINUTES_A_QUESTION = 2;

    public static DailyTime checked(int minutes) {
        if (minutes < LEAST || minutes > MOST) {
            throw new MemberException(
                    "A daily set takes from {} to {} minutes. Type it like `/quiz today 20`.", LEAST, MOST);
        }
        return new DailyTime(minutes);
    }

    public static DailyTime of(Tx tx, Member member) {
        return new MemberTable(tx).dailyMinutes(member).map(DailyTime::new).orElse(USUAL);
    }

    public int questions() {
        return minutes / MINUTES_A_QUESTION;
    }

    /** The most that reviews may take while there are new questions, which spreads a backlog over days. */
    public int reviews() {
        return (questions() + 1) / 2;
    }
}
