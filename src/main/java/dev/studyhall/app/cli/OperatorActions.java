package dev.studyhall.app.cli;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.answer.ResultQuery;
import dev.studyhall.core.answer.Verdict;
import dev.studyhall.core.bank.BankId;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.core.question.Bank;
import dev.studyhall.features.banks.BankAdmin;
import dev.studyhall.features.importing.ImportRequest;
import dev.studyhall.features.importing.Importer;
import dev.studyhall.formats.BankWriter;
import dev.studyhall.formats.CsvRow;
import dev.studyhall.formats.Evidence;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.database.WorkspaceTable;
import dev.studyhall.platform.text.Words;
import java.io.PrintWriter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What whoever runs Studyhall can do to its banks and answers. They hold the database, so nothing is checked. */
public final class OperatorActions {
    /** The plan says what was left out and why. */
    public record Outcome(Importer.Plan plan, Importer.Loaded loaded, int released) {}

    private static final List<String> COLUMNS = List.of(
            "answered_at",
            "workspace",
            "user",
            "team",
            "channel",
            "exam",
            "question",
            "domain",
            "picked",
            "key",
            "correct",
            "ranked",
            "voided");

    private final Context context;
    private final Registry registry;
    private final Importer importer;

    public OperatorActions(Services services) {
        this.context = services.context();
        this.registry = services.registry();
        this.importer = new Importer(services);
    }

    /** All or nothing. A new bank's owners are the admins, and whoever they name. A dry run is rolled back. */
    public Outcome load(
            @Nullable String named,
            ImportRequest typed,
            Bank file,
            List<Evidence> evidence,
            boolean update,
            boolean dryRun,
            IntConsumer progress) {
        Function<Tx, Outcome> work = tx -> {
            String workspace = workspace(tx, named);
            new WorkspaceTable(tx).add(workspace);
            String exam = new BankId(registry.routes().verbs()).read(typed.exam(), new BankTable(tx, workspace).all());
            new BankTable(tx, workspace).lock(exam);
            Importer.Plan plan = importer.plan(
                    tx,
                    workspace,
                    new ImportRequest(exam, typed.name(), requireNonNullElse(typed.confirmed(), Set.of())),
                    file,
                    evidence,
                    null);
            return new Outcome(
                    plan,
                    importer.carryOut(
                            tx, plan, null, update ? Importer.Update.VOID_REPLACED : Importer.Update.NONE, progress),
                    importer.release(tx, plan));
        };
        return dryRun ? context.database().dryRun(work) : context.database().get(work);
    }

    public void export(@Nullable String named, String typedExam, BankWriter.Format format, PrintWriter out) {
        String workspace = context.database().get(tx -> workspace(tx, named));
        List<Exam> exams = context.database().get(tx -> new BankTable(tx, workspace).exams());
        Exam exam = ExamName.among(Words.of(typedExam), exams)
                .exam()
                .orElseThrow(() -> new OperatorException("There is no exam \"" + Words.echo(typedExam) + "\". Choose "
                        + ExamName.choices(exams).toString().replace("`", "") + "."));
        BankAdmin.write(context.database(), workspace, exam.id(), format, out);
    }

    /** Passes on a header, then every answer as a row of CSV. Letters are those that the member saw. */
    public void results(@Nullable String named, Consumer<String> rows) {
        context.database().run(tx -> {
            tx.allowSlowQueries();
            List<String> workspaces = named == null ? new WorkspaceTable(tx).ids() : List.of(workspace(tx, named));
            rows.accept(CsvRow.of(COLUMNS));
            workspaces.forEach(workspace -> new ResultQuery(tx)
                    .forEach(
                            workspace,
                            row -> rows.accept(CsvRow.of(List.of(
                                    row.at().truncatedTo(ChronoUnit.SECONDS).toString(),
                                    row.workspace(),
                                    row.member(),
                                    requireNonNullElse(row.team(), ""),
                                    requireNonNullElse(row.channel(), ""),
                                    row.exam(),
                                    row.question(),
                                    requireNonNullElse(row.domain(), ""),
                                    letters(row.picked(), row.order()),
                                    letters(row.key(), row.order()),
                                    String.valueOf(Verdict.isRight(row.picked(), row.key())),
                                    String.valueOf(row.ranked()),
                                    String.valueOf(row.voided()))))));
        });
    }

    private static String letters(Set<String> optionIds, List<String> order) {
        return optionIds.stream()
                .map(id -> Character.toString('A' + order.indexOf(id)))
                .sorted()
                .collect(Collectors.joining());
    }

    private static String workspace(Tx tx, @Nullable String named) {
        List<String> known = new WorkspaceTable(tx).ids();
        if (named == null && known.size() <= 1) {
            return known.isEmpty() ? WorkspaceTable.UNCLAIMED : known.get(0);
        }
        return known.stream()
                .filter(id -> id.equalsIgnoreCase(named))
                .findFirst()
                .orElseThrow(() -> new OperatorException(
                        known.isEmpty()
                                ? "The bot has not met a workspace yet. Leave --workspace out, and the first one gets what you import."
                                : "Name a workspace with --workspace. This database has "
                                        + Words.shortened(String.join(", ", known), 500) + "."));
    }
}
