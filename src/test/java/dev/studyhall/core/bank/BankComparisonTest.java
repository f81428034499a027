package dev.studyhall.core.bank;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Edit;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BankComparisonTest {
    private static Question question(String id, String stem, String... options) {
        return new Question(
                id,
                null,
                null,
                null,
                stem,
                IntStream.range(0, options.length)
                        .mapToObj(i -> new Option(
                                "" + (char) ('a' + i), options[i].replace("*", ""), options[i].endsWith("*"), null))
                        .toList(),
                null,
                null,
                List.of(),
                null,
                false,
                null,
                null,
                null,
                null);
    }

    private static BankComparison against(Question stored, Question... file) {
        BankComparison intake = new BankComparison(List.of(file));
        intake.compare(new Listing(7, 1, "x", stored, Listing.State.LIVE, null));
        return intake;
    }

    @Test
    void aQuestionIsKnownWhateverItsIdOrderSpacesAndQuotes() {
        BankComparison intake = against(
                question("1", "What's  it?", "yes*", "no").explained("Why", null),
                question("2", "What’s it?", "no", "yes*"));

        assertThat(intake.known()).isEqualTo(1);
        assertThat(intake.fresh(index -> false)).isEmpty();
        assertThat(intake.changes()).isEmpty();
    }

    @Test
    void aChangedKeyFollowsTheOptionsTextNotItsLetter() {
        BankComparison intake = against(question("1", "S", "yes*", "no"), question("2", "S", "no*", "yes"));

        assertThat(intake.changes()).singleElement().satisfies(change -> {
            assertThat(change.kind()).isEqualTo(BankComparison.Change.Kind.ANSWER);
            assertThat(change.question().id()).isEqualTo("1");
            assertThat(change.question().key()).containsExactly("b");
        });
    }

    @Test
    void anotherQuestionWithATakenIdIsAddedUnderAFreeOne() {
        BankComparison intake = against(
                question("q1", "Old", "True*", "False"),
                question("q1", "New", "True", "False*"),
                question("q1", "Newer", "x*", "y"));

        assertThat(intake.changes()).isEmpty();
        assertThat(intake.fresh(index -> false).values())
                .extracting(Question::id)
                .hasSize(2)
                .doesNotHaveDuplicates()
                .doesNotContain("q1");
    }

    @Test
    void theSameIdWithMostOfItsWordsIsAnEdit() {
        BankComparison intake = against(
                question("q1", "Teh stem", "w*", "x", "y", "z"), question("q1", "The stem", "w*", "x", "y", "z"));

        assertThat(intake.changes())
                .extracting(BankComparison.Change::kind)
                .containsExactly(BankComparison.Change.Kind.WORDING);
    }

    @ParameterizedTest
    @CsvSource({
        "S, x* y z, NONE", "S, z y x*, NONE", "S, x y* z, REGRADES", "S, y* x z, REGRADES", "T, x* y z, REWORDS",
        "S, x* y w, CHANGES_OPTIONS", "S, x* z, CHANGES_OPTIONS", "T, x y* z, VOIDS", "S, x* y* z, VOIDS",
                "S, x y z w*, VOIDS"
    })
    void whatAnEditDoesToPastAnswers(String stem, String options, Edit.Effect effect) {
        assertThat(Edit.of(question("1", "S", "x*", "y", "z"), question("2", stem, options.split(" ", -1)))
                        .effect())
                .isEqualTo(effect);
    }

    @Test
    void anotherExamsDomainNumberDoesNotFileAQuestion() {
        Exam ours =
                new Exam("a", "A", null, null, null, null, List.of(new Exam.Domain("1", "Serving", 100, List.of())));
        Exam theirs = new Exam(
                "b",
                "B",
                null,
                null,
                null,
                null,
                List.of(
                        new Exam.Domain("1", "Billing", 50, List.of()),
                        new Exam.Domain("2", "SERVING", 50, List.of())));
        Question question = question("q", "S", "x*", "y");

        DomainAssignment filing = DomainAssignment.of(
                ours,
                false,
                new Bank(theirs, List.of(question.filedUnder("1", "1.1"), question.filedUnder("2", "2.1"))));

        assertThat(filing.exam()).isEqualTo(ours);
        assertThat(filing.questions()).containsExactly(question, question.filedUnder("1", null));
    }
}
