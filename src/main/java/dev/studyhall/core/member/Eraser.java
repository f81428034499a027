package dev.studyhall.core.member;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Tx;

/** Takes a member out of a feature's tables. */
public interface Eraser {
    /** Runs while the member's answers are still there. */
    default void prepare(Tx tx, Member member) {}

    /** Runs once their answers and settings are gone. */
    void erase(Tx tx, Member member);

    /** Deletes their rows from a table that has {@code workspace_id} and {@code user_id}. */
    static Eraser ofRowsIn(String table) {
        return (tx, member) -> new MemberTable(tx).deleteRows(table, member);
    }
}
