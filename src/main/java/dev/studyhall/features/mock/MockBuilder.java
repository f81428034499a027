package dev.studyhall.features.mock;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.draw.Candidate;
import dev.studyhall.core.draw.CandidateQuery;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.text.Phrase;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Chooses a new mock's questions, and stores it. */
final class MockBuilder {
    private static final int MAX_A_DAY = 20;

    private MockBuilder() {}

    /** Empty when the member started another at the same moment. */
    static Optional<Mock> build(Tx tx, Context context, Member member, Exam exam, int size) {
        Instant now = context.now();
        if (new MockTable(tx).startedSince(member, now.minus(Duration.ofDays(1))) >= MAX_A_DAY) {
            throw new MemberException(
                    "You can take {} mocks a day. Until tomorrow, practise with `/quiz {}`.", MAX_A_DAY, exam.id());
        }
        List<Candidate> drawn =
                MockDraw.of(exam, new CandidateQuery(tx).forMember(member, exam.id(), now), size, context.random());
        if (drawn.size() < size) {
            throw tooFew(exam, drawn.size(), size);
        }
        Mock mock = new Mock(context.newId(), exam.id(), size, 1, now, now.plus(Mock.time(exam, size)), null);
        if (!new MockTable(tx).add(member, mock)) {
            return Optional.empty();
        }
        for (int place = 1; place <= size; place++) {
            Candidate candidate = drawn.get(place - 1);
            List<String> order = new BankTable(tx, member.workspace())
                    .revision(candidate.revisionId())
                    .shuffledOrder(context.random());
            new MockTable(tx)
                    .addQuestion(
                            member,
                            mock,
                            new MockQuestion(
                                    context.newId(),
                                    candidate.questionId(),
                                    candidate.revisionId(),
                                    order,
                                    mock.id(),
                                    place));
        }
        return Optional.of(mock);
    }

    private static MemberException tooFew(Exam exam, int available, int size) {
        return new MemberException(
                "{} has only {} for you now, and this mock takes {}. {}",
                exam.label(),
                Phrase.count(available, "question"),
                size,
                available < Mock.MIN_SIZE
                        ? Phrase.of("Practise with `/quiz {}`, or bring more with `/quiz import`.", exam.id())
                        : Phrase.of("Type `/quiz mock {} {}` for a shorter one.", exam.id(), available));
    }
}
