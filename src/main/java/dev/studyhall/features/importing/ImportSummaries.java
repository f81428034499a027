package dev.studyhall.features.importing;

import dev.studyhall.core.bank.BankComparison;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.core.question.Wording;
import dev.studyhall.core.question.check.BlindStrategy;
import dev.studyhall.formats.KeyRule;
import dev.studyhall.formats.ReadResult;
import dev.studyhall.formats.Remark;
import dev.studyhall.platform.text.Words;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts into words what a file would do to a bank. */
final class ImportSummaries {
    private static final int EXCERPT = 70;
    private static final int QUESTIONS_TESTED = 1_000;

    private ImportSummaries() {}

    static ImportSummary of(Importer importer, Importer.Plan plan, ReadResult.Questions file) {
        BankComparison comparison = plan.comparison();
        List<Integer> indexes =
                plan.changes().stream().map(BankComparison.Change::index).toList();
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
                Stream.of(
                                file.skipped().stream(),
                                comparison.contradicted().stream()
                                        .map(index -> remark(file, index, BankComparison.CONTRADICTED)),
                                plan.barred().stream().map(index -> remark(file, index, Importer.BARRED)))
                        .flatMap(remarks -> remarks)
                        .toList(),
                file.flagged(),
                plan.changes().stream()
                        .map(change -> remark(file, change.index(), cause(change)))
                        .toList(),
                new ImportSummary.Update(
                        indexes,
                        kept,
                        importer.preview(plan, Importer.Update.VOID_REPLACED),
                        importer.preview(plan, Importer.Update.KEEP_ANSWERS),
                        importer.preview(plan, Importer.Update.VOID_REWORDED),
                        plan.digest()),
                new ImportSummary.Reading(
                        rules(plan, file),
                        plan.held().size(),
                        BlindStrategy.faults(plan.fresh().values().stream()
                                        .limit(QUESTIONS_TESTED)
                                        .toList())
                                .orElse(null)));
    }

    /** Of the questions that would add to the bank or change it. Those in doubt come first. */
    private static List<ImportSummary.RuleUse> rules(Importer.Plan plan, ReadResult.Questions file) {
        Map<KeyRule, List<Integer>> byRule = Stream.concat(
                        plan.fresh().keySet().stream(),
                        plan.comparison().changes().stream().map(BankComparison.Change::index))
                .distinct()
                .sorted()
                .collect(Collectors.groupingBy(
                        index -> file.items().get(index).evidence().rule(), TreeMap::new, Collectors.toList()));
        return byRule.values().stream()
                .map(indexes -> {
                    ReadResult.Item first = file.items().get(indexes.get(0));
                    List<String> keys = LetteredQuestion.asWritten(first.question()).lines().stream()
                            .filter(line -> line.option().correct())
                            .map(line -> line.letter() + ". "
                                    + Words.shortened(
                                            Wording.plain(line.option().text()), EXCERPT))
                            .toList();
                    return new ImportSummary.RuleUse(
                            indexes.size(),
                            !plan.doubts().containsKey(indexes.get(0)),
                            first.evidence(),
                            remark(file, indexes.get(0), "").item(),
                            keys);
                })
                .sorted(Comparator.comparing(use -> use.evidence().rule().isStated()))
                .toList();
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
