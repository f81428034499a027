package dev.studyhall.domain.bank;

import dev.studyhall.domain.Numbering;
import org.jspecify.annotations.Nullable;

/**
 * Where a member wants a file to go.
 *
 * @param name the exam's full name, should the bank be new
 */
public record ImportRequest(String exam, @Nullable String name, Numbering numbering) {}
