package dev.studyhall.features.importing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.bank.BankComparison;
import dev.studyhall.core.bank.BankId;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.bank.Owners;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.question.Bank;
import dev.studyhall.core.question.Question;
import dev.studyhall.core.upkeep.Upkeep;
import dev.studyhall.features.corrections.Impact;
import dev.studyhall.features.disputes.Report;
import dev.studyhall.features.disputes.ReportTable;
import dev.studyhall.formats.KeyRule;
import dev.studyhall.formats.Numbering;
import dev.studyhall.formats.NumberingDoubt;
import dev.studyhall.formats.QuestionFile;
import dev.studyhall.formats.ReadOptions;
import dev.studyhall.formats.ReadResult;
import dev.studyhall.formats.TableColumns;
import dev.studyhall.formats.TableSample;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.ImportLimiter;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.OperatorException;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.jobs.TaskQueue;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A member's import: a preview first, which waits in the database, and then all of it or nothing. */
public final class Importing {
    public static final int MAX_BYTES = QuestionFile.MAX_BYTES;
    public static final Duration PREVIEW_LIFE = Duration.ofHours(1);

    /** What a member is shown after handing over a file. */
    public sealed interface Step {}

    public record Undecided(UUID id, NumberingDoubt doubt) implements Step {}

    public record UnknownColumns(UUID id, TableSample table) implements Step {}

    public record Preview(
            UUID id, ImportSummary summary, @Nullable TableSample table) implements Step {}

    /** An import that is done. It can be undone by its id. Those that were {@code held} are among the added. */
    public record Imported(UUID id, Exam exam, int added, int held, int updated, int flagged, Impact impact) {}

    private final Context context;
    private final Registry registry;
    private final Owners owners;
    private final Importer importer;
    private final ImportLimiter limiter;
    private final TaskQueue tasks;

    public Importing(Services services) {
        this.context = services.context();
        this.registry = services.registry();
        this.owners = new Owners(services);
        this.importer = new Importer(services);
        this.limiter = services.limiter();
        this.tasks = services.tasks();
    }

    /** The id of the bank that was typed, provided that this member may import into it. */
    public String target(Member member, String typed) {
        List<Exam> exams = context.database().get(tx -> new BankTable(tx, member.workspace()).all());
        String id = new BankId(registry.routes().verbs()).read(typed, exams);
        if (exams.stream().anyMatch(it -> it.id().equals(id))) {
            owners.require(member, id, "import into");
        }
        return id;
    }

    public Optional<UUID> waiting(Member member) {
        return context.database().get(tx -> new PreviewTable(tx).waitingImport(member, context.now()));
    }

    /** The file is fetched only once there is room for it. */
    public Step preview(Member member, ImportRequest request, Supplier<byte[]> source) {
        return compare(member, request, () -> {
            byte[] file = source.get();
            return orRefuse(() -> {
                QuestionFile.validate(file);
                return file;
            });
        });
    }

    private Step compare(Member member, ImportRequest request, Supplier<byte[]> source) {
        target(member, request.exam());
        boolean admin = owners.isAdmin(member);
        return limiter.admit(() -> {
            byte[] file = source.get();
            return read(file, request, reading -> {
                UUID id = context.newId();
                ImportSummary summary = reading instanceof ReadResult.Questions questions
                        ? ImportSummaries.of(
                                importer,
                                context.database().get(tx -> plan(tx, member, admin, request, questions)),
                                questions)
                        : null;
                TableSample table = reading instanceof ReadResult.Questions questions
                        ? questions.table()
                        : reading instanceof ReadResult.UnknownColumns unknown ? unknown.table() : null;
                Instant expiresAt = context.now().plus(PREVIEW_LIFE);
                context.database().run(tx -> {
                    new PreviewTable(tx).putImport(member, id, request, file, summary, expiresAt);
                    new PreviewTable(tx).setTable(id, table);
                    tasks.add(tx, Upkeep.SWEEP, member.workspace(), expiresAt);
                });
                if (reading instanceof ReadResult.Undecided undecided) {
                    return new Undecided(id, undecided.doubt());
                }
                return summary == null
                        ? new UnknownColumns(id, requireNonNull(table))
                        : new Preview(id, summary, table);
            });
        });
    }

    public Step decide(Member member, UUID id, Numbering numbering) {
        ImportRequest asked = request(member, id);
        return compare(member, asked.reading(numbering, asked.columns()), () -> file(member, id));
    }

    public TableSample table(Member member, UUID id) {
        return context.database()
                .get(tx -> new PreviewTable(tx).table(member, id, context.now()))
                .orElseThrow(Importing::gone);
    }

    public Step setColumns(Member member, UUID id, TableColumns columns) {
        return compare(member, request(member, id).reading(Numbering.UNSTATED, columns), () -> file(member, id));
    }

    /** Chooses whether the keys that one rule gave are trusted. */
    public Step trust(Member member, UUID id, KeyRule rule, boolean trusted) {
        return compare(member, request(member, id).confirming(rule, trusted), () -> file(member, id));
    }

    /** Chooses whether an update leaves the bank's version of one question, which goes by its index in the file. */
    public Step keep(Member member, UUID id, int index, boolean kept) {
        return compare(member, request(member, id).keeping(index, kept), () -> file(member, id));
    }

    /** Holds the same file against the bank as it is now. */
    public Step refresh(Member member, UUID id) {
        return compare(member, request(member, id), () -> file(member, id));
    }

    public Preview reopen(Member member, UUID id) {
        return context.database()
                .get(tx -> new Preview(
                        id,
                        new PreviewTable(tx).findings(member, id, context.now()).orElseThrow(Importing::gone),
                        new PreviewTable(tx).table(member, id, context.now()).orElse(null)));
    }

    public void cancel(Member member, UUID id) {
        if (!context.database().get(tx -> new PreviewTable(tx).takeImport(member, id, context.now()))) {
            throw gone();
        }
    }

    /**
     * Reads the file again and holds it against the bank as it is now. Throws {@link Impact.OutdatedException}, and
     * imports nothing, if an update would not do what was {@code shown}.
     *
     * @param progress is told how many questions are stored so far
     */
    public Imported confirm(
            Member member, UUID id, Importer.Update update, @Nullable String shown, IntConsumer progress) {
        ImportRequest request = request(member, id);
        ImportSummary.Update previewed = reopen(member, id).summary().update();
        target(member, request.exam());
        boolean admin = owners.isAdmin(member);
        return limiter.admit(() -> read(
                file(member, id),
                request,
                reading -> context.database().get(tx -> {
                    new BankTable(tx, member.workspace()).lock(request.exam());
                    if (!(reading instanceof ReadResult.Questions questions)
                            || !new PreviewTable(tx).takeImport(member, id, context.now())) {
                        throw gone();
                    }
                    Importer.Plan plan = plan(tx, member, admin, request, questions);
                    if (!admin
                            && plan.bank()
                                    .filter(it -> !it.owners().contains(member.id()))
                                    .isPresent()) {
                        throw new MemberException(
                                "Someone else has just started a bank called `{}`, so nothing was imported.",
                                request.exam());
                    }
                    if (update != Importer.Update.NONE && !isAsPreviewed(plan, previewed)) {
                        throw new Impact.OutdatedException();
                    }
                    Importer.Loaded loaded = importer.carryOut(tx, plan, member.id(), update, progress);
                    Impact.requireAsShown(loaded.impact().outline(), requireNonNullElse(shown, Impact.NONE.outline()));
                    return new Imported(
                            loaded.id(),
                            loaded.exam(),
                            loaded.added(),
                            plan.held().size(),
                            loaded.updated(),
                            queueFlagged(tx, plan, loaded, questions),
                            loaded.impact());
                })));
    }

    /** The first release's previews have no digest, and listed near copies as new. */
    private static boolean isAsPreviewed(Importer.Plan plan, ImportSummary.@Nullable Update previewed) {
        return previewed == null
                ? plan.chosen().stream().noneMatch(it -> it.kind() == BankComparison.Change.Kind.TYPO)
                : previewed.digest() == plan.digest();
    }

    private <T> T read(byte[] file, ImportRequest request, Function<ReadResult, T> use) {
        return orRefuse(() -> limiter.reading(
                file,
                () -> use.apply(QuestionFile.read(file, new ReadOptions(request.numbering(), request.columns())))));
    }

    private static <T> T orRefuse(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (OperatorException unreadable) {
            throw new MemberException("{} Nothing was imported.", String.valueOf(unreadable.getMessage()));
        }
    }

    private Importer.Plan plan(Tx tx, Member member, boolean admin, ImportRequest request, ReadResult.Questions file) {
        Bank bank = new Bank(
                file.exam(),
                file.items().stream().map(ReadResult.Item::question).toList());
        return importer.plan(
                tx,
                member.workspace(),
                request,
                bank,
                file.items().stream().map(ReadResult.Item::evidence).toList(),
                admin ? null : member.id());
    }

    /** Puts the flagged ones in the owners' queue, where they can be mended. Returns how many. */
    private int queueFlagged(Tx tx, Importer.Plan plan, Importer.Loaded loaded, ReadResult.Questions file) {
        int queued = 0;
        for (Map.Entry<Integer, Question> added : plan.fresh().entrySet()) {
            String flag = file.items().get(added.getKey()).flag();
            if (flag != null) {
                Listing listing = new ListingQuery(tx, plan.workspace())
                        .find(requireNonNull(
                                loaded.numbers().get(added.getValue().id())))
                        .orElseThrow();
                new ReportTable(tx, plan.workspace())
                        .add(
                                new Report(
                                        listing.questionId(),
                                        listing.revisionId(),
                                        null,
                                        List.of(),
                                        null,
                                        Report.Reason.FLAGGED_ON_IMPORT,
                                        flag,
                                        null),
                                context.now());
                queued++;
            }
        }
        return queued;
    }

    private ImportRequest request(Member member, UUID id) {
        return context.database()
                .get(tx -> new PreviewTable(tx).request(member, id, context.now()))
                .orElseThrow(Importing::gone);
    }

    private byte[] file(Member member, UUID id) {
        return context.database()
                .get(tx -> new PreviewTable(tx).file(member, id, context.now()))
                .orElseThrow(Importing::gone);
    }

    private static MemberException gone() {
        return new MemberException(
                "That preview has been imported, cancelled or replaced, or is over an hour old, so I did nothing more. `/quiz exams` shows what each bank holds, and `/quiz import` starts again.");
    }
}
