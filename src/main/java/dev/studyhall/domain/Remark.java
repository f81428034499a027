package dev.studyhall.domain;

/**
 * Why an item of a file was skipped, or what to know about one that was not.
 *
 * @param line where it starts, from 1; a spreadsheet's row
 * @param item the start of its wording
 * @param cause in lower case and without a full stop, such as "no answer is marked"
 */
public record Remark(int line, String item, String cause) {}
