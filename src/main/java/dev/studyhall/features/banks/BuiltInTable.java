package dev.studyhall.features.banks;

import static dev.studyhall.platform.database.WorkspaceTable.BUILT_IN;
import static java.util.Objects.requireNonNull;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.bank.QuestionTable;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.BankSource;
import dev.studyhall.core.question.Question;
import dev.studyhall.features.disputes.Report;
import dev.studyhall.platform.database.Tx;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** Brings a built-in bank in line with its files, by question id. */
final class BuiltInTable {

    private final Tx tx;
    private final Handle handle;

    BuiltInTable(Tx tx) {
        this.tx = tx;
        this.handle = tx.handle();
    }

    /** {@code beforeChange} is given the stored questions that are about to change, and returns what to do once they have. */
    void sync(BankSource source, Instant now, Function<List<Long>, Runnable> beforeChange) {
        if (handle.select("select exists (select from exams where fingerprint = ?)", source.fingerprint())
                .mapTo(Boolean.class)
                .one()) {
            return;
        }
        Bank bank = source.contents().get();
        Exam exam = requireNonNull(bank.exam());
        BankTable banks = new BankTable(tx, BUILT_IN);
        banks.lock(exam.id());
        banks.setBlueprint(exam);
        banks.uncoverBuiltIn(exam.id());
        handle.execute(
                "update exams set fingerprint = ? where workspace_id = ? and id = ?",
                source.fingerprint(),
                BUILT_IN,
                exam.id());

        Map<String, Listing> stored = new HashMap<>();
        new ListingQuery(tx, BUILT_IN)
                .forEach(exam.id(), it -> stored.put(it.question().id(), it));
        List<Question> added = new ArrayList<>();
        Map<Long, Question> changed = new HashMap<>();
        List<Long> rekeyed = new ArrayList<>();

        for (Question question : bank.questions()) {
            Listing old = stored.remove(question.id());
            if (old == null) {
                added.add(question);
            } else if (old.state() != Listing.State.LIVE || !old.question().equals(question)) {
                changed.put(old.questionId(), question);
            }
            if (old != null && !old.question().key().equals(question.key())) {
                rekeyed.add(old.questionId());
            }
        }
        List<Long> gone = stored.values().stream()
                .filter(it -> it.state() == Listing.State.LIVE)
                .map(Listing::questionId)
                .toList();
        Runnable afterChange = beforeChange.apply(
                Stream.concat(changed.keySet().stream(), gone.stream()).toList());
        QuestionTable questions = new QuestionTable(tx, BUILT_IN);
        questions.add(exam.id(), added, null, null);
        questions.revise(changed);
        questions.setState(gone, Listing.State.WITHDRAWN);
        rekeyed.addAll(gone);
        reportOwnVersions(rekeyed, now);
        afterChange.run();
    }

    /** A workspace that has edited a question no longer follows the files, and would miss their correction. */
    private void reportOwnVersions(List<Long> questionIds, Instant now) {
        handle.execute("""
                insert into reports (workspace_id, question_id, revision_id, reason, made_at)
                select workspace_id, question_id, revision_id, ?, ? from listings
                where question_id = any(?) and workspace_id <> '' and state = 'LIVE'
                on conflict do nothing""", Report.Reason.CHANGED_BY_RELEASE, now, questionIds.toArray(Long[]::new));
    }
}
