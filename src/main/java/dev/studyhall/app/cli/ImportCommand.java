package dev.studyhall.app.cli;

import dev.studyhall.app.Settings;
import dev.studyhall.core.bank.BankComparison;
import dev.studyhall.core.bank.WorkspaceBank;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Question;
import dev.studyhall.core.question.Wording;
import dev.studyhall.features.corrections.Impact;
import dev.studyhall.features.importing.Importer;
import dev.studyhall.formats.LoadedBank;
import dev.studyhall.formats.QuestionFile;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(name = "import", description = "Add the questions of files and folders to a bank, all or nothing.")
@SuppressWarnings("NullAway.Init") // picocli sets the required arguments.
public final class ImportCommand implements Callable<Integer> {
    private static final int PROGRESS_STEP = 5_000;

    private final Settings settings;
    private final PrintWriter out;
    private final PrintWriter err;

    @CommandLine.Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "A question file in any format, or a folder of them.")
    private List<Path> paths = List.of();

    @CommandLine.Option(
            names = "--exam",
            required = true,
            paramLabel = "ID",
            description = "The bank. A new id starts a private one.")
    private String exam;

    @CommandLine.Option(names = "--name", paramLabel = "TEXT", description = "A new exam's full name.")
    private @Nullable String name;

    @CommandLine.Option(
            names = "--update",
            description = "Also replace questions that the bank has in another version.")
    private boolean update;

    @CommandLine.Option(names = "--dry-run", description = "Say what it would do, and change nothing.")
    private boolean dryRun;

    @CommandLine.Mixin
    private NumbersFrom numbering = new NumbersFrom();

    @CommandLine.Mixin
    private WorkspaceOption workspace = new WorkspaceOption();

    public ImportCommand(Settings settings, PrintWriter out, PrintWriter err) {
        this.settings = settings;
        this.out = out;
        this.err = err;
    }

    @Override
    public Integer call() {
        List<Question> questions = new ArrayList<>();
        List<Path> files = new ArrayList<>();
        Exam blueprint = null;
        int skipped = 0;
        for (Path path : paths) {
            LoadedBank loadedBank = QuestionFile.load(path, numbering.numbering());
            loadedBank.skipped().forEach(fault -> err.println(fault.getMessage()));
            loadedBank.flagged().forEach(err::println);
            skipped += loadedBank.skipped().size();
            questions.addAll(loadedBank.bank().questions());
            files.addAll(loadedBank.files());
            blueprint = blueprint == null ? loadedBank.bank().exam() : blueprint;
            if (questions.size() > WorkspaceBank.MAX_QUESTIONS) {
                throw new OperatorException(
                        "A bank can hold at most 20,000 questions, and these files have more. Nothing was imported.");
            }
        }
        if (questions.isEmpty()) {
            throw new OperatorException("No question could be read, so nothing was imported.");
        }
        try (CommandDatabase database = new CommandDatabase(settings)) {
            OperatorActions.Outcome outcome = database.operator()
                    .load(workspace.id(), exam, name, new Bank(blueprint, questions), update, dryRun, stored -> {
                        if (stored % PROGRESS_STEP == 0) {
                            err.println("Stored " + Phrase.number(stored) + "…");
                        }
                    });
            report(
                    outcome,
                    skipped,
                    index -> files.get(index) + ", \""
                            + Words.echo(Wording.plain(questions.get(index).stem())) + "\": ");
        }
        return 0;
    }

    private void report(OperatorActions.Outcome outcome, int unread, IntFunction<String> place) {
        BankComparison comparison = outcome.plan().comparison();
        comparison
                .contradicted()
                .forEach(index -> err.println(place.apply(index) + "skipped, " + BankComparison.CONTRADICTED + "."));
        comparison
                .changes()
                .forEach(change -> err.println(place.apply(change.index())
                        + change.kind().cause()
                        + (update ? "; updated." : "; left as it is without --update.")));
        Importer.Loaded loaded = outcome.loaded();
        out.println("Added " + Phrase.count(loaded.added(), "question") + " to "
                + (outcome.plan().bank().isEmpty() ? "the new bank " : "")
                + loaded.exam().id() + "."
                + also(comparison.known(), "already there")
                + also(comparison.repeated(), "repeated")
                + also(comparison.changes().size(), update ? "updated" : "in another version")
                + also(unread + comparison.contradicted().size(), "skipped"));
        if (!loaded.impact().equals(Impact.NONE)) {
            out.println("The update " + loaded.impact().inWords() + ". Each member who answered is told.");
        }
        if (dryRun) {
            out.println("That was a dry run, so nothing was changed.");
        }
    }

    private static String also(int count, String what) {
        return count == 0 ? "" : " " + Phrase.number(count) + " " + what + ".";
    }
}
