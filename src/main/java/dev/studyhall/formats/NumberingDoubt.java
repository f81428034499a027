package dev.studyhall.formats;

/** A key that is a number, with the option that it names under each way of counting. */
public record NumberingDoubt(int line, String stem, int number, String fromZero, String fromOne) {}
