package dev.studyhall.features.banks;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.bank.Owners;
import dev.studyhall.core.bank.WorkspaceBank;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.formats.BankWriter;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.ImportLimiter;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Database;
import dev.studyhall.platform.text.Words;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** What a bank's owners can do with all of it: see where it came from, rename it, take a copy away. */
public final class BankAdmin {

    public record Contents(WorkspaceBank bank, List<ImportTable.Done> imports) {}

    public record Export(String fileName, int questions, Path contents) {}

    public static final List<String> FORMATS = Arrays.stream(BankWriter.Format.values())
            .map(format -> format.name().toLowerCase(Locale.ROOT))
            .toList();

    private final Context context;
    private final Owners owners;
    private final ImportLimiter limiter;

    public BankAdmin(Services services) {
        this.context = services.context();
        this.owners = new Owners(services);
        this.limiter = services.limiter();
    }

    /** Writes the questions in use, as this workspace has them, and returns how many they are. */
    public static int write(
            Database database, String workspace, String exam, BankWriter.Format format, PrintWriter out) {
        return database.get(tx -> {
            tx.readOneSnapshot();
            tx.allowSlowQueries();
            WorkspaceBank bank = new BankTable(tx, workspace).bank(exam).orElseThrow(MemberException::stale);
            BankWriter.Questions live = action -> new ListingQuery(tx, workspace).forEach(exam, listing -> {
                if (listing.state() == Listing.State.LIVE) {
                    action.accept(listing.question());
                }
            });
            BankWriter.write(bank.exam(), live, format, out);
            if (out.checkError()) {
                throw new MemberException("The export could not be written to its end. The disk may be full.");
            }
            return bank.size();
        });
    }

    public Contents contents(Member member, String exam) {
        return new Contents(
                owners.require(member, exam, "manage"),
                context.database().get(tx -> new ImportTable(tx, member.workspace()).all()).stream()
                        .filter(it -> it.exam().equals(exam))
                        .toList());
    }

    /** Hands {@code use} a temporary file, which is deleted afterwards. */
    public <T> T export(Member member, String exam, String format, Function<Export, T> use) {
        owners.require(member, exam, "export");
        if (!FORMATS.contains(format)) {
            throw MemberException.stale();
        }
        return limiter.admit(() -> {
            try {
                Path file = Files.createTempFile("studyhall-export", "");
                try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(file))) {
                    BankWriter.Format chosen = BankWriter.Format.valueOf(format.toUpperCase(Locale.ROOT));
                    int questions = write(context.database(), member.workspace(), exam, chosen, out);
                    return use.apply(new Export(exam + "." + format, questions, file));
                } finally {
                    Files.deleteIfExists(file);
                }
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
    }

    /** Its id, which members type, stays. */
    public void rename(Member member, String id, String name) {
        owners.requirePrivate(member, id, "rename");
        context.database().run(tx -> {
            BankTable banks = new BankTable(tx, member.workspace());
            banks.lock(id);
            Exam exam = banks.bank(id).orElseThrow(MemberException::stale).exam();
            banks.setBlueprint(exam.with(id, Words.shortened(name, WorkspaceBank.MAX_NAME), exam.domains()));
        });
    }
}
