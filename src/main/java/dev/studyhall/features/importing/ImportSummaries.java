package dev.studyhall.features.importing;

import dev.studyhall.core.bank.BankComparison;
import dev.studyhall.core.question.Wording;
import dev.studyhall.formats.ReadResult;
import dev.studyhall.formats.Remark;
import dev.studyhall.platform.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Puts into words what a file would do to a bank. */
final class ImportSummaries {
    private static final int EXCERPT = 70;

    private ImportSummaries() {}

    static ImportSummary of(Importer importer, Importer.Plan plan, ReadResult.Questions file) {
        BankComparison comparison = plan.comparison();
        List<Integer> indexes =
                comparison.changes().stream().map(BankComparison.Change::index).toList();
        Set<Integer> kept = new HashSet<>(indexes);
        plan.chosen().forEach(change -> kept.remove(change.index()));
        return new ImportSummary(
                file.format(),
                plan.exam(),
                plan.bank().isEmpty(),
                plan.fresh().size(),
                comparison.known(),
                comparison.repeated(),
                plan.fresh().values().stream().findFirst().orElse(null),
                Stream.concat(
                                file.skipped().stream(),
                                comparison.contradicted().stream()
                                        .map(index -> remark(file, index, BankComparison.CONTRADICTED)))
                        .toList(),
                file.flagged(),
                comparison.changes().stream()
                        .map(change -> remark(file, change.index(), cause(change)))
                        .toList(),
                new ImportSummary.Update(
                        indexes,
                        kept,
                        importer.preview(plan, Importer.Update.VOID_REPLACED),
                        importer.preview(plan, Importer.Update.KEEP_ANSWERS),
                        importer.preview(plan, Importer.Update.VOID_REWORDED),
                        plan.digest()));
    }

    private static String cause(BankComparison.Change change) {
        return change.kind().cause()
                + (change.kind() == BankComparison.Change.Kind.TYPO
                        ? "; leave it out of the update to add it as another question"
                        : "");
    }

    private static Remark remark(ReadResult.Questions file, int index, String cause) {
        ReadResult.Item item = file.items().get(index);
        return new Remark(
                item.line(), Words.shortened(Wording.plain(item.question().stem()), EXCERPT), cause, item.where());
    }
}
