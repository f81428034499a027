package dev.studyhall.formats;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Question;
import dev.studyhall.formats.input.FileLimits;
import dev.studyhall.platform.OperatorException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a file or a folder as one bank, and goes on past whatever cannot be read. */
final class BankLoader {
    private final ReadOptions options;
    private final List<Question> questions = new ArrayList<>();
    private final List<Evidence> evidence = new ArrayList<>();
    private final List<Path> files = new ArrayList<>();
    private final List<OperatorException> unread = new ArrayList<>();
    private final List<String> flagged = new ArrayList<>();
    private @Nullable Exam exam;
    private boolean severalExams;

    private BankLoader(ReadOptions options) {
        this.options = options;
    }

    static LoadedBank load(Path path, ReadOptions options) {
        List<Path> paths = QuestionFile.filesAt(path);
        if (paths.isEmpty()) {
            throw new OperatorException(path + ": the folder holds no question file.");
        }
        BankLoader loader = new BankLoader(options);
        for (Path file : paths) {
            loader.read(file).ifPresent(reading -> loader.add(file, reading));
            if (loader.questions.size() > FileLimits.QUESTIONS) {
                throw new OperatorException(path + ": a bank can hold at most 20,000 questions.");
            }
        }
        Bank bank = new Bank(loader.severalExams ? null : loader.exam, List.copyOf(loader.questions));
        return new LoadedBank(bank, loader.files, loader.evidence, loader.unread, loader.flagged);
    }

    private Optional<ReadResult> read(Path file) {
        try {
            return Optional.of(QuestionFile.read(QuestionFile.bytes(file), options));

        } catch (OperatorException fault) {
            unread.add(new OperatorException(file + ": " + fault.getMessage(), fault));
            return Optional.empty();
        }
    }

    private void add(Path file, ReadResult reading) {
        if (reading instanceof ReadResult.Undecided undecided) {
            NumberingDoubt doubt = undecided.doubt();
            throw new OperatorException(
                    location(file, "line " + doubt.line(), doubt.stem()) + "the answer " + doubt.number() + " is \""
                            + doubt.fromZero()
                            + "\" if the options count from 0, and \"" + doubt.fromOne()
                            + "\" if they count from 1. Say which with --numbers-from 0 or --numbers-from 1.");
        }
        if (reading instanceof ReadResult.UnknownColumns unknown) {
            Map<Integer, List<String>> rows = unknown.table().rows();
            unread.add(
                    new OperatorException(
                            file + ": its columns are not known. It begins "
                                    + rows.values().iterator().next()
                                    + ". Name them in order, like --columns question,option,option,option,answer or --columns question,right,wrong,wrong; and add --first-row 2 if that row is a header."));
        }
        if (reading instanceof ReadResult.Questions read) {
            Exam named = read.exam();
            if (named != null && exam != null && !named.id().equals(exam.id())) {
                severalExams = true;
                flagged.add(
                        file + ": is about " + named.label() + ", but an earlier file is about " + exam.label() + ".");
            }
            // A blueprint says more than a page that only names the exam.
            exam = exam == null || (named != null && exam.domains().isEmpty()) ? named : exam;
            read.items().forEach(item -> {
                questions.add(item.question());
                files.add(file);
                evidence.add(item.evidence());
            });
            read.skipped().forEach(remark -> unread.add(new OperatorException(message(file, remark))));
            read.flagged().forEach(remark -> flagged.add(message(file, remark)));
        }
    }

    private static String message(Path file, Remark remark) {
        return location(file, remark.place(), remark.item()) + remark.cause() + ".";
    }

    private static String location(Path file, String within, String item) {
        return file + ", " + within + (item.isEmpty() ? "" : " (" + item + ")") + ": ";
    }
}
