package dev.studyhall.core.bank;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.text.Words;
import dev.studyhall.platform.time.Days;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The id of the bank that someone wants to add to: one that exists, or a new one that commands can tell apart. */
public final class BankId {
    /** Words that mean something else among a command's arguments. */
    private static final Set<String> ARGUMENTS = Set.of(
            "all answers csv daily dispute easy every everyday hard home join json leave list medium off on ours own owners until yaml"
                    .split(" "));

    private static final Pattern SHAPE = Pattern.compile("[a-z0-9][a-z0-9-]{1,29}");
    private static final Pattern TIME = Pattern.compile("[\\d-]+(am|pm|h)?|noon|midday|midnight");

    private static final Pattern MOCK_SIZE = Pattern.compile("[5-9]|[1-9]\\d|1\\d\\d|200");

    private final Set<String> verbs;

    /** No bank can be named after one of the {@code verbs}. */
    public BankId(Set<String> verbs) {
        this.verbs = verbs;
    }

    /** "AZ 104" and "az_104" are az-104. */
    public String read(String typed, List<Exam> exams) {
        String id = String.join("-", Words.of(typed.replaceAll("[_.]", " ")));
        for (Exam exam : exams) {
            if (Words.squeezed(exam.id()).equals(Words.squeezed(id))) {
                return exam.id();
            }
        }
        ExamName.among(List.of(id), exams).exam().ifPresent(longer -> {
            throw new MemberException(
                    "`{}` is short for `{}`. Type that in full, or another id for a new bank.", id, longer.id());
        });
        if (!SHAPE.matcher(id).matches()) {
            throw new MemberException("An exam's id is 2 to 30 letters, digits and dashes, like `az-104`.");
        }
        if (isReserved(id) || TIME.matcher(id).matches() || Days.read(id).isPresent()) {
            throw new MemberException(
                    "`{}` means something else in a command. Choose another id, like `exam-{}`.", id, id);
        }
        exams.stream()
                .filter(exam -> readsAsChoiceOf(id, exam, exams))
                .findFirst()
                .ifPresent(exam -> {
                    throw new MemberException(
                            "`{}` would be taken for a part of {} in a command. Choose another id.", id, exam.label());
                });
        return id;
    }

    /** As "pmle-2" and "hard-pmle" would, since an id can be typed with a space for its dash. */
    private boolean readsAsChoiceOf(String id, Exam exam, List<Exam> exams) {
        String squeezed = Words.squeezed(id);
        for (int cut = 1; cut < squeezed.length(); cut++) {
            String start = squeezed.substring(0, cut);
            String end = squeezed.substring(cut);
            boolean examFirst = names(start, exam, exams) && isChoice(end, exam);
            if (examFirst || (names(end, exam, exams) && isChoice(start, exam))) {
                return true;
            }
            if (start.equals(Words.squeezed(exam.id()))
                    && MOCK_SIZE.matcher(end).matches()) {
                return true;
            }
        }
        return false;
    }

    private static boolean names(String word, Exam exam, List<Exam> exams) {
        return exam.id().startsWith(word.substring(0, 1))
                && ExamName.among(List.of(word), exams).exam().equals(Optional.of(exam));
    }

    private boolean isReserved(String word) {
        return verbs.contains(word) || ARGUMENTS.contains(word);
    }

    private boolean isChoice(String word, Exam exam) {
        return isReserved(word)
                || exam.topics().stream()
                        .anyMatch(topic -> Words.squeezed(topic.id()).equals(word)
                                || Words.inProse(topic.name()).contains(word));
    }
}
