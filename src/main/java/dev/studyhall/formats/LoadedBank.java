package dev.studyhall.formats;

import dev.studyhall.core.question.Bank;
import dev.studyhall.platform.OperatorException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A bank, read as far as it can be.
 *
 * @param files the file that each question came from, by its index
 * @param evidence for each question's key, likewise
 * @param skipped why each file or question that is not in the bank was left out
 * @param flagged what to know about questions that are in it, each with its file and line
 */
public record LoadedBank(
        Bank bank, List<Path> files, List<Evidence> evidence, List<OperatorException> skipped, List<String> flagged) {
    /** A line for each question whose key is in doubt. */
    public List<String> doubts(Predicate<KeyRule> confirmed) {
        return IntStream.range(0, evidence.size())
                .filter(index -> !evidence.get(index).rule().isStated()
                        && !confirmed.test(evidence.get(index).rule()))
                .mapToObj(index -> {
                    Evidence doubt = evidence.get(index);
                    return files.get(index) + ", line " + doubt.line() + " (" + doubt.quote()
                            + "): in doubt, by the rule " + doubt.rule().word() + ". "
                            + doubt.rule().description() + ".";
                })
                .toList();
    }
}
