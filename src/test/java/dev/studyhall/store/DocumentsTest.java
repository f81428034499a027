package dev.studyhall.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.domain.Difficulty;
import dev.studyhall.domain.Exam;
import dev.studyhall.domain.Option;
import dev.studyhall.domain.Question;
import dev.studyhall.domain.Reference;
import dev.studyhall.domain.Topic;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The stored JSON is a released format: these texts must stay readable. */
class DocumentsTest {
    private final Documents documents = new Documents();

    @Test
    void aStoredQuestionOpensWhole() {
        Question question = documents.read("""
                {"id": "q", "domain": "1", "objective": "1.1", "difficulty": "HARD", "stem": "S",
                 "options": [{"id": "a", "text": "T", "correct": true, "why": "W"}], "explanation": "E", "trap": "P",
                 "references": [{"title": "R", "url": "https://example.com"}], "checked": "2026-12-25", "fixedOrder": true}""", Question.class);

        assertThat(question)
                .isEqualTo(new Question(
                        "q",
                        "1",
                        "1.1",
                        Difficulty.HARD,
                        "S",
                        List.of(new Option("a", "T", true, "W")),
                        "E",
                        "P",
                        List.of(new Reference("R", "https://example.com")),
                        LocalDate.of(2026, 12, 25),
                        true,
                        null,
                        null));
        assertThat(documents.read(documents.write(question), Question.class)).isEqualTo(question);
    }

    @Test
    void aStoredBlueprintOpensWhole() {
        Exam exam = documents.read("""
                {"id": "x", "name": "N", "guide": "G", "asOf": "2026-12-25", "retired": "2026-03-31", "successor": "y",
                 "domains": [{"id": "1", "name": "D", "weight": 9, "objectives": [{"id": "1.1", "name": "O"}]}]}""", Exam.class);

        assertThat(exam)
                .isEqualTo(new Exam(
                        "x",
                        "N",
                        "G",
                        LocalDate.of(2026, 12, 25),
                        LocalDate.of(2026, 3, 31),
                        "y",
                        List.of(new Exam.Domain("1", "D", 9, List.of(new Topic("1.1", "O"))))));
    }
}
