package dev.studyhall.formats;

import dev.studyhall.domain.Bank;
import dev.studyhall.domain.Exam;
import dev.studyhall.domain.Fault;
import dev.studyhall.domain.Numbering;
import dev.studyhall.domain.NumberingDoubt;
import dev.studyhall.domain.Question;
import dev.studyhall.domain.Remark;
import dev.studyhall.formats.draft.Harvest;
import dev.studyhall.formats.draft.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a file or a folder as one bank, and goes on past whatever cannot be read. */
final class Surveyor {
    private final Numbering numbering;
    private final List<Question> questions = new ArrayList<>();
    private final List<Path> files = new ArrayList<>();
    private final List<Fault> unread = new ArrayList<>();
    private final List<String> flagged = new ArrayList<>();
    private @Nullable Exam exam;
    private boolean severalExams;

    private Surveyor(Numbering numbering) {
        this.numbering = numbering;
    }

    static Survey load(Path path, Numbering numbering) {
        List<Path> paths = QuestionFile.filesAt(path);
        if (paths.isEmpty()) {
            throw new Fault(path + ": the folder holds no question file.");
        }
        Surveyor loader = new Surveyor(numbering);
        for (Path file : paths) {
            loader.read(file).ifPresent(reading -> loader.add(file, reading));
            if (loader.questions.size() > Limits.QUESTIONS) {
                throw new Fault(path + ": a bank can hold at most 20,000 questions.");
            }
        }
        Bank bank = new Bank(loader.severalExams ? null : loader.exam, List.copyOf(loader.questions));
        return new Survey(bank, loader.files, loader.unread, loader.flagged);
    }

    private Optional<Reading> read(Path file) {
        try {
            Harvest collector = Harvest.keeping();
            String format = Layout.read(QuestionFile.bytes(file), collector);
            return Optional.of(collector.result(format, numbering));
        } catch (Fault fault) {
            unread.add(new Fault(file + ": " + fault.getMessage(), fault));
            return Optional.empty();
        }
    }

    private void add(Path file, Reading reading) {
        if (reading instanceof Reading.Undecided undecided) {
            NumberingDoubt doubt = undecided.doubt();
            throw new Fault(
                    location(file, "line " + doubt.line(), doubt.stem()) + "the answer " + doubt.number() + " is \""
                            + doubt.fromZero()
                            + "\" if the options count from 0, and \"" + doubt.fromOne()
                            + "\" if they count from 1. Say which with --numbers-from 0 or --numbers-from 1.");
        }
        if (reading instanceof Reading.Questions read) {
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
            });
            read.skipped().forEach(remark -> unread.add(new Fault(message(file, remark))));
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
