package dev.studyhall.app.cli;

import dev.studyhall.app.Settings;
import dev.studyhall.core.bank.BankComparison;
import dev.studyhall.core.bank.WorkspaceBank;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Question;
import dev.studyhall.core.question.Wording;
import dev.studyhall.features.corrections.Impact;
import dev.studyhall.features.importing.ImportRequest;
import dev.studyhall.features.importing.Importer;
import dev.studyhall.formats.Evidence;
import dev.studyhall.formats.KeyRule;
import dev.studyhall.formats.LoadedBank;
import dev.studyhall.formats.QuestionFile;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

    @CommandLine.Option(
            names = "--confirm",
            paramLabel = "RULE",
            split = ",",
            description = "Trust the keys that this rule left in doubt, or those of all.")
    private List<String> confirmed = new ArrayList<>();

    @CommandLine.Mixin
    private ReadingOptions reading = new ReadingOptions();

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
        List<Evidence> evidence = new ArrayList<>();
        ImportRequest request = new ImportRequest(exam, name, rules());
        Exam blueprint = null;
        int skipped = 0;
        for (Path path : paths) {
            LoadedBank loadedBank = QuestionFile.load(path, reading.options());
            loadedBank.skipped().forEach(fault -> err.println(fault.getMessage()));
            loadedBank.flagged().forEach(err::println);
            loadedBank.doubts(request::trusts).forEach(err::println);
            evidence.addAll(loadedBank.evidence());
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
                    .load(workspace.id(), request, new Bank(blueprint, questions), evidence, update, dryRun, stored -> {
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

    private Set<KeyRule> rules() {
        List<KeyRule> doubtful =
                Stream.of(KeyRule.values()).filter(rule -> !rule.isStated()).toList();
        Set<KeyRule> rules = new HashSet<>();
        for (String typed : confirmed) {
            String word = Words.squeezed(typed);
            List<KeyRule> meant = doubtful.stream()
                    .filter(rule -> word.equals("all") || word.equals(Words.squeezed(rule.word())))
                    .toList();
            if (meant.isEmpty()) {
                throw new OperatorException("There is no rule \"" + Words.echo(typed) + "\". Choose all, or any of "
                        + doubtful.stream().map(KeyRule::word).collect(Collectors.joining(", ")) + ".");
            }
            rules.addAll(meant);
        }
        return rules;
    }

    private void report(OperatorActions.Outcome outcome, int unread, IntFunction<String> place) {
        BankComparison comparison = outcome.plan().comparison();
        comparison
                .contradicted()
                .forEach(index -> err.println(place.apply(index) + "skipped, " + BankComparison.CONTRADICTED + "."));
        outcome.plan().barred().forEach(index -> err.println(place.apply(index) + "skipped, " + Importer.BARRED + "."));
        outcome.plan()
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
                + also(outcome.plan().changes().size(), update ? "updated" : "in another version")
                + also(
                        unread
                                + comparison.contradicted().size()
                                + outcome.plan().barred().size(),
                        "skipped"));
        if (!outcome.plan().held().isEmpty()) {
            out.println("Held back, because the key is in doubt: "
                    + Phrase.number(outcome.plan().held().size())
                    + ". Check them on Studyhall's Home tab, or run this again with --confirm RULE.");
        }
        if (outcome.released() > 0) {
            out.println("No longer held back: " + Phrase.number(outcome.released()) + ".");
        }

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
