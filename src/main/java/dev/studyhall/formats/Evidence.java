package dev.studyhall.formats;

/**
 * Where a question's key came from.
 *
 * @param quote what the file says there, shortened
 */
public record Evidence(KeyRule rule, int line, String quote) {}
