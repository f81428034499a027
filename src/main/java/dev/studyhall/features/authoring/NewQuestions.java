package dev.studyhall.features.authoring;

import static java.util.Objects.requireNonNull;

import dev.studyhall.core.bank.BankComparison;
import dev.studyhall.core.bank.BankLimits;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.DomainAssignment;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.bank.QuestionTable;
import dev.studyhall.core.bank.WorkspaceBank;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Question;
import dev.studyhall.core.question.Wording;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.database.Tx;
import java.util.List;

/** Adds a question from the form to its bank, which it may start. */
final class NewQuestions {
    /** Questions that a member may have in a bank that is not theirs. */
    static final int MAX_AS_GUEST = 50;

    private NewQuestions() {}

    /** Returns its number. The caller holds the bank's lock. */
    static long add(Tx tx, Member member, boolean admin, WrittenQuestion written) {
        String workspace = member.workspace();
        String exam = written.exam();
        WorkspaceBank bank = new BankTable(tx, workspace).bank(exam).orElse(null);
        if (bank == null) {
            BankLimits.requireRoomForBank(tx, workspace, admin ? null : member.id());
            new BankTable(tx, workspace).setBlueprint(emptyExam(exam));
            new BankTable(tx, workspace).setStartedBy(exam, member.id());
        } else {
            BankLimits.requireRoomForQuestions(bank.size(), 1);
            boolean guest = !admin && !bank.owners().contains(member.id());
            if (guest && new ListingQuery(tx, workspace).writtenBy(exam, member.id()) >= MAX_AS_GUEST) {
                throw new MemberException(
                        "You can have {} questions in a bank that you don't own. Ask to become an owner, or start a bank with a new id.",
                        MAX_AS_GUEST);
            }
        }
        Question named = written.question()
                .withId("q-" + Wording.of(written.question()).toString().substring(0, 8));
        BankComparison comparison = new BankComparison(List.of(named));
        new ListingQuery(tx, workspace).forEach(exam, comparison::compare);
        Question question = comparison.fresh(index -> true).values().stream()
                .findFirst()
                .orElseThrow(
                        () -> new MemberException(
                                "The bank has or had this question already. Type `/quiz edit` and a few of its words to find it."));
        return requireNonNull(new QuestionTable(tx, workspace)
                .add(exam, List.of(question), member.id(), null)
                .get(question.id()));
    }

    static Exam emptyExam(String id) {
        return DomainAssignment.ofNewBank(id, null, new Bank(null, List.of())).exam();
    }
}
