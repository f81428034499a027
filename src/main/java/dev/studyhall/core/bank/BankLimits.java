package dev.studyhall.core.bank;

import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.text.Phrase;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How many banks a workspace and a member may have, and how large. */
public final class BankLimits {
    private BankLimits() {}

    /** {@code member} is null for an admin, and on the command line. */
    public static void requireRoomForBank(Tx tx, String workspace, @Nullable String member) {
        List<String> starters = new BankTable(tx, workspace).starters();
        if (starters.size() >= WorkspaceBank.MAX_PRIVATE) {
            throw new MemberException(
                    "A workspace can have {} banks of its own, and this one has them. Add to one that `/quiz exams` lists, or delete one there.",
                    WorkspaceBank.MAX_PRIVATE);
        }
        if (member == null) {
            return;
        }
        if (starters.size() >= WorkspaceBank.MAX_PRIVATE_FOR_MEMBERS) {
            throw new MemberException(
                    "This workspace has {} banks of its own, so only an admin can start another. Add to one that `/quiz exams` lists.",
                    starters.size());
        }
        if (Collections.frequency(starters, member) >= WorkspaceBank.MAX_STARTED) {
            throw new MemberException(
                    "You have started {} banks, which is the most that a member can. Add to one of them, or delete one under `/quiz exams`.",
                    WorkspaceBank.MAX_STARTED);
        }
    }

    public static void requireRoomForQuestions(int size, int adding) {
        if (size + adding > WorkspaceBank.MAX_QUESTIONS) {
            throw new MemberException(
                    "A bank can hold {}. This one has {}, so there is no room for {} more. Put them in a bank with another id.",
                    Phrase.count(WorkspaceBank.MAX_QUESTIONS, "question"),
                    Phrase.number(size),
                    Phrase.number(adding));
        }
    }
}
