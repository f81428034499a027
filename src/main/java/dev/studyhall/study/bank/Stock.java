package dev.studyhall.study.bank;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.studyhall.domain.Bank;
import dev.studyhall.domain.Listing;
import dev.studyhall.domain.Member;
import dev.studyhall.domain.Question;
import dev.studyhall.domain.Refusal;
import dev.studyhall.domain.Report;
import dev.studyhall.domain.Shelf;
import dev.studyhall.formats.BankWriter;
import dev.studyhall.store.Tx;
import dev.studyhall.study.Context;
import dev.studyhall.study.dispute.Corrections;
import dev.studyhall.study.dispute.Reporting;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a bank's owners can do with all of it: see where it came from, take an import back, take a copy away. */
public final class Stock {
    /**
     * An import that can still be undone.
     *
     * @param member null for one from the command line
     */
    public record Import(UUID id, String exam, @Nullable String member, Instant at, int questions) {}

    public record Holdings(Shelf shelf, List<Import> imports) {}

    public record Export(String fileName, int questions, Supplier<byte[]> contents) {}

    public static final List<String> FORMATS = Arrays.stream(BankWriter.Format.values())
            .map(format -> format.name().toLowerCase(Locale.ROOT))
            .toList();

    private final Context context;
    private final Owners owners;
    private final Corrections corrections;
    private final Reporting reporting;
    private final Turnstile turnstile;

    public Stock(Context context, Owners owners, Corrections corrections, Reporting reporting, Turnstile turnstile) {
        this.reporting = reporting;
        this.context = context;
        this.owners = owners;
        this.corrections = corrections;
        this.turnstile = turnstile;
    }

    /** The questions in use, as this workspace has them. */
    public static Bank bank(Tx tx, String workspace, String exam) {
        List<Question> questions = new ArrayList<>();
        tx.listings(workspace).forEach(exam, listing -> {
            if (listing.state() == Listing.State.LIVE) {
                questions.add(listing.question());
            }
        });
        return new Bank(tx.banks(workspace).exam(exam), questions);
    }

    public Holdings holdings(Member member, String exam) {
        return new Holdings(
                owners.require(member, exam, "manage"),
                imports(member).filter(it -> it.exam().equals(exam)).toList());
    }

    /** Hands the file to {@code use} while there is room for it in memory. */
    public <T> T export(Member member, String exam, String format, Function<Export, T> use) {
        owners.require(member, exam, "export");
        if (!FORMATS.contains(format)) {
            throw Refusal.stale();
        }
        return turnstile.writing(() -> {
            Bank bank = context.database().get(tx -> bank(tx, member.workspace(), exam));
            return use.apply(new Export(
                    exam + "." + format,
                    bank.questions().size(),
                    () -> BankWriter.write(bank, BankWriter.Format.valueOf(format.toUpperCase(Locale.ROOT)))
                            .getBytes(UTF_8)));
        });
    }

    public Import undoable(Member member, UUID importId) {
        Import done = imports(member)
                .filter(it -> it.id().equals(importId))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        "None of that import's questions is in the bank now, so there is nothing to undo."));
        owners.require(member, done.exam(), "change");
        return done;
    }

    /** Takes out the questions that it added. Those that it updated stay as they are. */
    public Import undo(Member member, UUID importId) {
        Import done = undoable(member, importId);
        String workspace = member.workspace();
        context.database().run(tx -> {
            tx.banks(workspace).lock(done.exam());
            List<Long> questions = tx.imports(workspace).questions(importId);
            Corrections.Made made = corrections.make(
                    tx, workspace, questions, () -> tx.questions(workspace).undo(questions));
            reporting.close(tx, member, questions, Report.Outcome.WITHDRAWN, made.told());
        });
        return done;
    }

    private Stream<Import> imports(Member member) {
        return context.database().get(tx -> tx.imports(member.workspace()).all()).stream()
                .map(it -> new Import(it.id(), it.exam(), it.member(), it.at(), it.questions()));
    }
}
