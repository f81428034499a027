package dev.studyhall.formats;

import dev.studyhall.core.question.Bank;
import dev.studyhall.platform.OperatorException;
import java.nio.file.Path;
import java.util.List;

/**
 * A bank, read as far as it can be.
 *
 * @param files the file that each question came from, by its index
 * @param skipped why each file or question that is not in the bank was left out
 * @param flagged what to know about questions that are in it, each with its file and line
 */
public record LoadedBank(Bank bank, List<Path> files, List<OperatorException> skipped, List<String> flagged) {}
