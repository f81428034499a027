package dev.studyhall.features.practice;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.core.exam.Topics;
import dev.studyhall.core.question.Difficulty;
import dev.studyhall.platform.MemberException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The words of {@code /quiz EXAM [TOPIC] [DIFFICULTY]}. Whatever is neither exam nor difficulty is the topic. */
public record PracticeChoice(Optional<Exam> exam, @Nullable Difficulty difficulty, List<String> topicWords) {
    public static PracticeChoice read(List<String> words, List<Exam> exams) {
        ExamName named = ExamName.among(words, exams);
        List<Difficulty> levels = named.rest().stream()
                .flatMap(word -> Difficulty.named(word).stream())
                .distinct()
                .toList();
        if (levels.size() > 1) {
            throw new MemberException("Type one difficulty: `easy`, `medium` or `hard`. Leave it out for a mix.");
        }
        return new PracticeChoice(
                named.exam(),
                levels.isEmpty() ? null : levels.get(0),
                named.rest().stream()
                        .filter(word -> Difficulty.named(word).isEmpty())
                        .toList());
    }

    /** Refuses unless the topic's words, if there are any, fit exactly one of this exam's topics. */
    public Drill drill(Exam of) {
        return new Drill(
                of.id(),
                topicWords.isEmpty() ? null : Topics.read(topicWords, of).id(),
                difficulty);
    }
}
