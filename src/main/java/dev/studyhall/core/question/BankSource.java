package dev.studyhall.core.question;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A bank that need not be read while its files are unchanged.
 *
 * @param fingerprint changes whenever the files do; null when the bank has none, and so is always compared
 */
public record BankSource(@Nullable String fingerprint, Supplier<Bank> contents) {}
