package dev.studyhall.app.cli;

import dev.studyhall.core.question.Question;
import dev.studyhall.core.question.check.BankCheck;
import dev.studyhall.formats.BankReader;
import dev.studyhall.formats.LoadedBank;
import dev.studyhall.formats.QuestionFile;
import dev.studyhall.platform.text.Phrase;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Report faults and giveaways in question files.")
public final class CheckCommand implements Callable<Integer> {
    private final PrintWriter out;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "A question file, a folder of them, or a folder of banks.")
    private List<Path> paths = List.of();

    @Mixin
    private ReadingOptions reading = new ReadingOptions();

    public CheckCommand(PrintWriter out) {
        this.out = out;
    }

    @Override
    public Integer call() {
        int faults = 0;
        for (Path bank : paths.stream()
                .flatMap(path -> BankReader.banksAt(path).stream())
                .toList()) {
            faults += report(bank);
        }
        out.println(faults == 0 ? "No faults found." : Phrase.count(faults, "fault") + " found.");
        return faults == 0 ? 0 : 1;
    }

    private int report(Path path) {
        LoadedBank loaded = QuestionFile.load(path, reading.options());
        List<Question> questions = loaded.bank().questions();
        BankCheck check = BankCheck.of(loaded.bank());
        long multi =
                questions.stream().filter(question -> question.key().size() > 1).count();
        out.println(path + ": " + Phrase.count(questions.size(), "question") + ", " + multi + " with several answers");
        check.shares()
                .forEach(share -> out.println(String.format(
                        Locale.ROOT,
                        "  domain %s: %.1f%% of the questions, %.1f%% of the exam",
                        share.domain().id(),
                        share.ofBank(),
                        share.ofExam())));
        check.blindScores()
                .forEach(score -> out.println(String.format(
                        Locale.ROOT,
                        "  picking %s: %.1f%% (guessing: %.1f%%)",
                        score.strategy().pick(),
                        score.percent(),
                        score.chance())));

        loaded.skipped().forEach(fault -> out.println(fault.getMessage()));
        loaded.flagged().forEach(out::println);
        List<String> doubts = loaded.doubts(rule -> false);
        doubts.forEach(out::println);
        for (BankCheck.Finding finding : check.findings()) {
            int index = finding.question().orElse(-1);
            String place = index < 0
                    ? path.toString()
                    : loaded.files().get(index) + ", " + questions.get(index).id();
            out.println(place + ": " + finding.message() + ".");
        }
        out.println();
        return loaded.skipped().size()
                + loaded.flagged().size()
                + doubts.size()
                + check.findings().size();
    }
}
